gridlens_library(estimates PUBLIC gridlens::checks gridlens::timing PRIVATE fmt::fmt)
