gridlens_library(scenes PUBLIC gridlens::catalogue gridlens::inference gridlens::formats PRIVATE fmt::fmt)
