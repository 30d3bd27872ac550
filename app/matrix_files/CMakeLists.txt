gridlens_library(matrix_files PUBLIC gridlens::model PRIVATE fmt::fmt)
