gridlens_library(catalogue PUBLIC gridlens::model PRIVATE tomlplusplus::tomlplusplus)
