cli_deps = [picture_dep, store_dep, json_dep]

# A library, so that the play protocol can be fuzzed.
cli_lib = static_library('sp-cli',
  'sp-advice.c',
  'sp-command-autoplay.c',
  'sp-command-coach.c',
  'sp-command-convert.c',
  'sp-command-export.c',
  'sp-command-generate.c',
  'sp-command-hint.c',
  'sp-command-history.c',
  'sp-command-import.c',
  'sp-command-inspect.c',
  'sp-command-play.c',
  'sp-command-puzzle.c',
  'sp-command-records.c',
  'sp-command-solve.c',
  'sp-command.c',
  'sp-input.c',
  'sp-option.c',
  'sp-output.c',
  'sp-protocol.c',
  'sp-recipe.c',
  'sp-selection.c',
  dependencies: cli_deps,
)
cli_dep = declare_dependency(link_with: cli_lib, dependencies: cli_deps)

sapper_cli = executable('sapper-cli', 'main.c', dependencies: cli_dep, install: true)
