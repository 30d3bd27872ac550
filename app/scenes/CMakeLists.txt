gridlens_library(scenes
    PUBLIC gridlens::catalogue gridlens::compiler
    PRIVATE gridlens::formats fmt::fmt tomlplusplus::tomlplusplus)
