gridlens_library(program PUBLIC gridlens::compiler gridlens::trace PRIVATE fmt::fmt)
if(NOT WIN32)
    add_dependencies(gridlens_program gridlens-runtime)
endif()
