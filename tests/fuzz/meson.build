# build-aux/fuzz builds and runs these.
if not get_option('fuzz')
  subdir_done()
endif

executable('write-seeds', 'write-seeds.c', dependencies: formats_support_dep)

# A target is named after the extension of its seeds. One parser reads boards and positions.
foreach name : ['avf', 'board', 'code', 'evf', 'evfs', 'mbf', 'metasweeper', 'mvf', 'pttacg',
                'rawvf', 'rmv', 'sapper', 'scores', 'tatham']
  executable('fuzz-' + name, 'fuzz-format.c',
    c_args: '-DFILE_NAME="@0@"'.format(name == 'scores' ? '30-16-99' : 'input.' + name),
    link_args: '-fsanitize=fuzzer',
    dependencies: formats_dep,
  )
endforeach

executable('fuzz-play', 'fuzz-play.c', link_args: '-fsanitize=fuzzer', dependencies: cli_dep)
