foreach name : ['scene', 'speed-map', 'tiles', 'tiling', 'viewport']
  exe = executable('test-' + name, 'test-@0@.c'.format(name),
    dependencies: [support_dep, picture_dep],
  )
  test(name, exe, suite: 'picture', kwargs: test_options)
endforeach
