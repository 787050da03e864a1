foreach name : ['session', 'settings']
  exe = executable('test-' + name, 'test-@0@.c'.format(name),
    dependencies: [support_dep, model_dep],
  )
  test(name, exe, suite: 'app', depends: compiled_schemas, kwargs: test_options)
endforeach

foreach name : ['environment', 'game-list', 'plot']
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, app_dep])
  test(name, exe, suite: 'app', kwargs: test_options)
endforeach
