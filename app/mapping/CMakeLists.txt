gridlens_library(mapping PUBLIC gridlens::costs)
gridlens_optimise(mapping)
