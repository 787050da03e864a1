formats_support_dep = declare_dependency(
  link_with: static_library('sp-formats-support',
    'sp-formats-support.c',
    'sp-test-files.c',
    dependencies: [formats_dep, support_dep],
  ),
  include_directories: '.',
  dependencies: [formats_dep, support_dep],
)

foreach name : [
  'binary-replays',
  'board-text',
  'boards',
  'export',
  'files',
  'game-files',
  'grids',
  'metasweeper',
  'rawvf',
  'sapper',
  'typed',
]
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: formats_support_dep)
  test(name, exe, suite: 'formats', kwargs: test_options)
endforeach

exe = executable('test-samples', 'test-samples.c', dependencies: formats_support_dep)
test('samples', exe, suite: ['formats', 'shared'], kwargs: test_options)
