foreach name : ['installed', 'layers', 'translations'] + (gsound_dep.found() ? ['waveforms'] : [])
  test(name, python, args: files('test_@0@.py'.format(name)), suite: 'data', kwargs: test_options)
endforeach

exe = executable('test-mime', 'test-mime.c', dependencies: [formats_dep, support_dep])
test('mime', exe,
  args: [desktop_file, mime_file],
  suite: 'data',
  kwargs: test_options,
)
