formats_lib = static_library('sp-formats',
  'sp-board-text.c',
  'sp-codec.c',
  'sp-cursor.c',
  'sp-document.c',
  'sp-encoding.c',
  'sp-files.c',
  'sp-formats.c',
  'sp-grid.c',
  'sp-text.c',
  dependencies: core_dep,
)
formats_dep = declare_dependency(link_with: formats_lib, dependencies: core_dep)
