foreach name : ['files', 'play', 'shared', 'solver', 'usage']
  test('cli-' + name, python,
    args: files('test_' + name + '.py'),
    depends: sapper_cli,
    suite: name == 'shared' ? ['cli', 'shared'] : 'cli',
    kwargs: test_options,
  )
endforeach
