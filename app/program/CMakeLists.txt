gridlens_library(program PUBLIC gridlens::program_build PRIVATE fmt::fmt)
