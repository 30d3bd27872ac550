gridlens_library(sim PUBLIC gridlens::launch gridlens::ptx gridlens::system Threads::Threads)
# The lane loops vectorise at -O3, once the maths functions need not set errno or trap.
target_compile_options(gridlens_sim PRIVATE -O3 -fno-math-errno -fno-trapping-math)
set_target_properties(gridlens_sim PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)  # Its flags differ.
