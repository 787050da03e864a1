# Each file gets a desktop of its own, so they can run side by side. The longest start first.
long_tests = [
  'statistics',
  'panel',
  'learn',
  'speed',
  'files',
  'solver',
  'stray',
  'records',
  'grids',
  'access',
  'desktop',
  'wayland',
  'touch',
  'languages',
]
usual_tests = ['game', 'pointer', 'keyboard', 'fair', 'load', 'race', 'calendar', 'challenge']

foreach name : long_tests + usual_tests + (gsound_dep.found() ? ['sound'] : [])
  test(name, python,
    args: files('test_@0@.py'.format(name)),
    suite: name in long_tests ? ['window', 'long'] : 'window',
    priority: 1,
    kwargs: test_options,
  )
endforeach

# Its course depends on timing, and it finds most under the sanitizers: it runs only when named.
test('monkey', python, args: files('test_monkey.py'), suite: 'monkey', kwargs: test_options)

add_test_setup('usual', exclude_suites: ['long', 'monkey'], is_default: true)
add_test_setup('whole', exclude_suites: 'monkey')
