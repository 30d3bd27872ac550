gridlens_library(formats PUBLIC gridlens::message PRIVATE fmt::fmt tomlplusplus::tomlplusplus)
