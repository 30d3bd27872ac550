gridlens_library(checks PUBLIC gridlens::inspection gridlens::verification PRIVATE fmt::fmt)
gridlens_optimise(checks)
