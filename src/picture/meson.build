picture_deps = [
  formats_dep,
  solver_dep,
  dependency('librsvg-2.0', version: '>= 2.54', include_type: 'system'),
  dependency('pangocairo', include_type: 'system'),
]

picture_lib = static_library('sp-picture',
  'sp-area-outline.c',
  'sp-atlas.c',
  'sp-export.c',
  'sp-proof-signs.c',
  'sp-risk-label.c',
  'sp-scene.c',
  'sp-speed-map.c',
  'sp-tile-set.c',
  'sp-tiling.c',
  'sp-viewport.c',
  tile_resources,
  dependencies: picture_deps,
)
picture_dep = declare_dependency(link_with: picture_lib, dependencies: picture_deps)
