core_lib = static_library('sp-core',
  'sp-clock.c',
  'sp-error.c',
  'sp-game.c',
  'sp-layout.c',
  'sp-pointer.c',
  'sp-position.c',
  'sp-record.c',
  'sp-size.c',
  include_directories: src_include,
  dependencies: [gio_dep, math_dep],
)
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: src_include,
  dependencies: [gio_dep, math_dep],
)
