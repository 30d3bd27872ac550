# The same checks run on the simulator and on a GPU. Both programs are run from the top of the tree.
add_library(gridlens_must_give OBJECT must_give.cpp)
target_link_libraries(gridlens_must_give PUBLIC gridlens_test_support gridlens::catalogue gridlens::checks)

add_executable(must-give-test on_simulator.cpp)
target_link_libraries(must-give-test PRIVATE gridlens_must_give GTest::gtest_main)
add_test(NAME must-give COMMAND must-give-test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

set(skipped 77)
add_executable(gpu-test on_gpu.cpp)
target_compile_definitions(gpu-test PRIVATE GRIDLENS_SKIPPED=${skipped})
target_link_libraries(gpu-test PRIVATE gridlens_must_give gridlens::timing)
add_dependencies(gpu-test gridlens-worker)
add_test(NAME gpu COMMAND gpu-test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(gpu PROPERTIES LABELS gpu SKIP_RETURN_CODE ${skipped})

foreach(target gridlens_must_give must-give-test gpu-test)
    target_compile_options(${target} PRIVATE -O0)
endforeach()
