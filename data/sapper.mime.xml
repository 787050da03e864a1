<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sapper">
    <comment>Sapper game</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sapper"/>
  </mime-type>
  <mime-type type="text/x-sapper-board">
    <comment>Minesweeper board</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.board"/>
  </mime-type>
  <mime-type type="text/x-minesweeper-position">
    <comment>Minesweeper position</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mine"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-avf">
    <comment>Minesweeper Arbiter replay</comment>
    <!-- AVI video has this extension too, at the usual weight of 50. -->
    <glob pattern="*.avf" weight="60"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-evf">
    <comment>Metasweeper replay</comment>
    <glob pattern="*.evf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-evfs">
    <comment>Metasweeper set of replays</comment>
    <glob pattern="*.evfs"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mvf">
    <comment>Minesweeper Clone replay</comment>
    <glob pattern="*.mvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-rmv">
    <comment>Viennasweeper replay</comment>
    <glob pattern="*.rmv"/>
    <magic><match type="string" offset="0" value="*rmv"/></magic>
  </mime-type>
  <mime-type type="text/x-minesweeper-rawvf">
    <comment>RAWVF Minesweeper replay</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.rawvf"/>
    <magic><match type="string" offset="0" value="RawVF_Version:"/></magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-mbf">
    <comment>Minesweeper board</comment>
    <glob pattern="*.mbf"/>
    <glob pattern="*.abf"/>
  </mime-type>
  <mime-type type="text/x-tatham-mines-id">
    <comment>Mines game ID</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.tatham"/>
    <glob pattern="*.sgt"/>
  </mime-type>
  <mime-type type="text/x-minesweeper-pttacg">
    <comment>Minesweeper board</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.pttacg"/>
  </mime-type>
  <mime-type type="text/x-sapper-code">
    <comment>Sapper share code</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.code" weight="30"/>
  </mime-type>
</mime-info>
