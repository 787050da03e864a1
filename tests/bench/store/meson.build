bench_store = executable('bench-store', 'bench-store.c', 'sp-sham-player.c',
  dependencies: store_dep,
)
benchmark('store', bench_store, args: sapper_cli, suite: 'store', env: test_env, timeout: 0)
