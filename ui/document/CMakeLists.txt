gridlens_library(document PUBLIC gridlens::analysis gridlens::compiler gridlens::scenes gridlens::timing gridlens::words Qt6::Core)
