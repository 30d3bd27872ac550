gridlens_library(inference PUBLIC gridlens::catalogue gridlens::checks gridlens::compiler PRIVATE fmt::fmt)
