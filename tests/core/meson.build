foreach name : [
  'board-metrics',
  'clock',
  'credit',
  'game',
  'layout',
  'metrics',
  'pace',
  'playback',
  'pointer',
  'size',
]
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep)
  test(name, exe, suite: 'core', kwargs: test_options)
endforeach
