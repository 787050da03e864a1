# Each file gets a desktop of its own, so they can run side by side. The longest start first.
foreach name : [
  'load',
  'pointer',
  'learn',
  'touch',
  'panel',
  'stray',
  'keyboard',
  'game',
  'solver',
  'files',
  'desktop',
  'access',
  'statistics',
  'records',
  'languages',
  'calendar',
  'challenge',
  'fair',
  'race',
  'speed',
  'wayland',
] + (gsound_dep.found() ? ['sound'] : [])
  test(name, python,
    args: files('test_@0@.py'.format(name)),
    suite: 'window',
    priority: 1,
    kwargs: test_options,
  )
endforeach

# Its course depends on timing, and it finds most under the sanitizers: it runs only when named.
add_test_setup('usual', exclude_suites: 'monkey', is_default: true)
test('monkey', python, args: files('test_monkey.py'), suite: 'monkey', kwargs: test_options)
