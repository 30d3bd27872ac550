gridlens_library(execution PUBLIC gridlens::sim)
gridlens_optimise(execution)
