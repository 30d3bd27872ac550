gridlens_library(scenes
    PUBLIC gridlens::compiler
    PRIVATE gridlens::timing fmt::fmt tomlplusplus::tomlplusplus)
