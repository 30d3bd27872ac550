gridlens_library(program PUBLIC gridlens::compiler gridlens::trace PRIVATE fmt::fmt)
add_dependencies(gridlens_program gridlens-runtime)
