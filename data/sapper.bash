# shellcheck shell=bash
# Completion for sapper.

_sapper() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} choices

  case $previous,$word in
    --size,*) choices='beginner intermediate expert' ;;
    --grid,*) choices='square hex square-wrap hex-wrap' ;;
    --mode,*) choices='classic fair strict' ;;
    --seed,* | --3bv,*) return ;;
    *,-*) choices='--size --grid --seed --mode --no-guess --3bv --daily --version --help' ;;
    *)
      compopt -o default
      return
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -F _sapper sapper
