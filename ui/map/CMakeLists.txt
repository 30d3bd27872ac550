gridlens_library(map PUBLIC gridlens::map_drawing Qt6::Widgets PRIVATE gridlens::startup)
