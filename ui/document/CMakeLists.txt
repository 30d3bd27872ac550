gridlens_library(document PUBLIC gridlens::analysis gridlens::compiler gridlens::timing gridlens::words Qt6::Core)
