store_dep = declare_dependency(dependencies: [core_dep, sqlite_dep])
