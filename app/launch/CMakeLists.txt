gridlens_library(launch PUBLIC gridlens::message PRIVATE fmt::fmt)
# For cuda_occupancy.h, which is plain arithmetic: it needs no GPU and no library.
target_include_directories(gridlens_launch SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
set_source_files_properties(buffer.cpp PROPERTIES COMPILE_OPTIONS "-O3;-fno-trapping-math"
                            SKIP_PRECOMPILE_HEADERS ON)
