gridlens_library(scenes PUBLIC gridlens::catalogue gridlens::compiler gridlens::formats PRIVATE fmt::fmt)
