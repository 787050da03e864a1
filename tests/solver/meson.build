solver_support_lib = static_library('sp-test-positions', 'sp-test-positions.c',
  dependencies: [support_dep, formats_dep, solver_dep],
)
solver_support_dep = declare_dependency(
  link_with: solver_support_lib,
  include_directories: '.',
  dependencies: [support_dep, formats_dep, solver_dep],
)

foreach name, suite : {
  'coach': 'solver',
  'guess': 'solver',
  'hint': 'solver',
  'no-guess': 'solver',
  'patterns': 'solver',
  'player': 'solver',
  'positions': ['solver', 'shared'],
  'probabilities': 'solver',
  'puzzles': 'solver',
  'referee': 'solver',
  'skills': 'solver',
  'speed-coach': 'solver',
  'verdict': 'solver',
}
  exe = executable('test-' + name, 'test-@0@.c'.format(name),
    c_args: '-DSANITIZED=@0@'.format((get_option('b_sanitize') != 'none').to_int()),
    dependencies: solver_support_dep,
  )
  test(name, exe, suite: suite, kwargs: test_options)
endforeach

test('steps', python,
  args: files('test_steps.py'),
  depends: sapper_cli,
  suite: 'solver',
  kwargs: test_options,
)

foreach name : ['oracle', 'puzzle_answers']
  test(name, python,
    args: files('test_@0@.py'.format(name)),
    depends: sapper_cli,
    suite: ['solver', 'shared'],
    kwargs: test_options,
  )
endforeach
