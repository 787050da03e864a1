subdir('solver')
subdir('formats')
subdir('store')
