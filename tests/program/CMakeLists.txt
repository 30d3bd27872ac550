gridlens_test(program gridlens::blas gridlens::program gridlens::streams gridlens::timing)
target_sources(program-test PRIVATE ${PROJECT_SOURCE_DIR}/app/runtime/page_rights.cpp)
add_dependencies(program-test gridlens-worker)
# Builds are cached with the runtime's date in their key, so a new runtime gets new ones.
set_property(TEST program APPEND PROPERTY ENVIRONMENT XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache)
set_tests_properties(program PROPERTIES COST 200)  # The longest, so it starts first.
