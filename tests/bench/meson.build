subdir('solver')
subdir('formats')
subdir('store')
subdir('window')
