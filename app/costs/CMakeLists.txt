gridlens_library(costs PUBLIC gridlens::execution PRIVATE fmt::fmt)
gridlens_optimise(costs)
# For cuda_occupancy.h, which is plain arithmetic: it needs no GPU and no library.
target_include_directories(gridlens_costs SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
