gridlens_library(data_files PUBLIC gridlens::scenes PRIVATE gridlens::matrix_files Qt6::Gui)
