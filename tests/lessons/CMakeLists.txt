gridlens_test(lessons gridlens::lessons gridlens::program)
set_property(TEST lessons APPEND PROPERTY ENVIRONMENT XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache)
