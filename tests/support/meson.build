support_lib = static_library('sp-test-support',
  'sp-test-games.c',
  'sp-test-support.c',
  dependencies: core_dep,
)
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: '.',
  dependencies: core_dep,
)
