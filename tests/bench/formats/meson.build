benchmark('formats', executable('bench-formats', 'bench-formats.c', dependencies: core_dep),
  timeout: 240,
)
