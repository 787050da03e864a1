store_test_deps = [store_dep, support_dep]
store_test_lib = static_library('sp-store-test', 'sp-store-test.c', dependencies: store_test_deps)

foreach name : ['faults', 'history', 'import', 'kill', 'learning', 'records', 'store']
  program = executable('test-' + name, 'test-' + name + '.c',
    link_with: store_test_lib,
    dependencies: store_test_deps,
  )
  test(name, program, suite: 'store', kwargs: test_options)
endforeach
