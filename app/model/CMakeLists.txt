gridlens_library(model
    PUBLIC gridlens::formats gridlens::kernels gridlens::system
    PRIVATE OpenMP::OpenMP_CXX fmt::fmt)
set_source_files_properties(buffer.cpp PROPERTIES COMPILE_OPTIONS "-O3;-fno-trapping-math"
                            SKIP_PRECOMPILE_HEADERS ON)
# The files are numbered in the order that the window lists them.
gridlens_embed_texts(model profileTexts app/model/device_profile.h resources/gpus/*.toml)
