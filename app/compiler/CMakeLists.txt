gridlens_library(compiler PUBLIC gridlens::ptx gridlens::source PRIVATE CUDA::toolkit)
