test('translations', python, args: files('test_translations.py'), suite: 'data', kwargs: test_options)
