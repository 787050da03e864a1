bench_moves = executable('bench-moves', 'bench-moves.c', dependencies: model_dep)
benchmark('moves', bench_moves, suite: 'window', env: test_env, timeout: 0)

bench_frames = executable('bench-frames', 'bench-frames.c', dependencies: app_dep)
foreach name : ['answers', 'fair', 'feel', 'frames', 'ghost', 'memory', 'speed', 'viewer', 'watch']
  benchmark(name, python,
    args: files(name + '.py'),
    depends: [sapper, bench_frames],
    suite: 'window',
    env: test_env,
    timeout: 0,
  )
endforeach
