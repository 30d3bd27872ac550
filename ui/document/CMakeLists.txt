gridlens_library(document
    PUBLIC gridlens::checks gridlens::compiler gridlens::program gridlens::scenes gridlens::timing
           gridlens::words Qt6::Core)
