foreach name : [
  'autoplay',
  'budget',
  'generate',
  'grids',
  'hint',
  'positions',
  'proofs',
  'puzzles',
  'referee',
]
  exe = executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: solver_support_dep)
  benchmark(name, exe, suite: 'solver', env: test_env, timeout: 0)
endforeach
