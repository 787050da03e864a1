model_test_deps = [support_dep, model_dep]
model_test_lib = static_library('sp-model-test', 'sp-model-test.c', dependencies: model_test_deps)

foreach name : [
  'advisor',
  'challenge',
  'daily',
  'fair',
  'figures',
  'game-life',
  'job',
  'kept-games',
  'narration',
  'new-game',
  'outcome',
  'path',
  'race',
  'replay-cursor',
  'session',
  'settings',
  'sounds',
  'speed',
  'study',
  'tips',
]
  exe = executable('test-' + name, 'test-@0@.c'.format(name),
    link_with: model_test_lib,
    dependencies: model_test_deps,
  )
  test(name, exe, suite: 'app', depends: compiled_schemas, kwargs: test_options)
endforeach

foreach name : ['environment', 'game-list', 'plot']
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, app_dep])
  test(name, exe, suite: 'app', kwargs: test_options)
endforeach

exe = executable('test-drawing', 'test-drawing.c',
  link_with: model_test_lib,
  dependencies: [support_dep, app_dep],
)
test('drawing', exe, suite: 'app', kwargs: test_options)
