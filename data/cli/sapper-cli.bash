# shellcheck shell=bash
# Bash completion for sapper-cli. Commands and options are read from its own help.

_sapper_cli() {
  local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]}
  local option=${COMP_WORDS[COMP_CWORD - 1]} choices=

  # Bash splits --size=expert into three words.
  if [[ $word == = ]]; then
    word=
  elif [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  case $COMP_CWORD:$option:$word in
    1:*) choices="--help --version $("$program" --help | sed -nE 's/^  ([a-z]+)  .*/\1/p')" ;;
    *:--size:*) choices='beginner intermediate expert' ;;
    *:--grid:*) choices='square hex square-wrap hex-wrap' ;;
    *:--safe:*) choices='area cell' ;;
    *:--level:*) choices='easy medium hard' ;;
    *:--pattern:*) choices=$("$program" puzzle --list | cut -d ' ' -f 1) ;;
    *:--mode:*) choices='classic fair strict' ;;
    *:--chord:*) choices='exact at-least' ;;
    *:--format:*) choices='sapper evf rawvf' ;;
    *:--since:* | *:--until:*) choices=today ;;
    *:*:-*)
      choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null |
        sed -nE 's/^  (-., )?(--[a-z0-9-]+).*/\2/p')
      ;;
  esac

  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

# With nothing to offer, fall back on file names.
complete -o default -F _sapper_cli sapper-cli
