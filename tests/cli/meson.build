live_history = executable('live-history', 'live-history.c', dependencies: store_dep)

foreach name : ['files', 'play', 'records', 'shared', 'solver', 'usage']
  test('cli-' + name, python,
    args: files('test_' + name + '.py'),
    depends: [sapper_cli, live_history],
    suite: name == 'shared' ? ['cli', 'shared'] : 'cli',
    kwargs: test_options,
  )
endforeach
