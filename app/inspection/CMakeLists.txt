gridlens_library(inspection PUBLIC gridlens::mapping gridlens::source)
gridlens_optimise(inspection)
