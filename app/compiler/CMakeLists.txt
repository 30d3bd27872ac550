gridlens_library(compiler PUBLIC gridlens::ptx gridlens::source gridlens::toolkit)
add_dependencies(gridlens_compiler gridlens-nvrtc)
