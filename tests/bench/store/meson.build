foreach name : ['history', 'store']
  program = executable('bench-' + name, 'bench-@0@.c'.format(name), 'sp-sham-player.c',
    dependencies: [store_dep, support_dep],
  )
  benchmark(name, program, args: sapper_cli, suite: 'store', env: test_env, timeout: 0)
endforeach
