solver_lib = static_library('sp-solver',
  dependencies: core_dep,
)
solver_dep = declare_dependency(link_with: solver_lib, dependencies: core_dep)
