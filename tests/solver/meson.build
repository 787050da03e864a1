solver_support_lib = static_library('sp-test-positions', 'sp-test-positions.c',
  dependencies: [support_dep, formats_dep],
)
solver_support_dep = declare_dependency(
  link_with: solver_support_lib,
  include_directories: '.',
  dependencies: [support_dep, formats_dep, solver_dep],
)

foreach name, suite : {
  'hint': 'solver',
  'positions': ['solver', 'shared'],
  'probabilities': 'solver',
}
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: solver_support_dep)
  test(name, exe, suite: suite, kwargs: test_options)
endforeach
