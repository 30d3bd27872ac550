# The test replays what the fuzzer has found. scripts/fuzz builds the fuzzer itself, with Clang: the
# target here only gives the lint its flags.
add_executable(fuzz-test exercise.cpp finds_test.cpp)
target_link_libraries(fuzz-test PRIVATE gridlens_test_support gridlens::sim GTest::gtest_main)
target_compile_options(fuzz-test PRIVATE -O0 -fPIC)
gridlens_use_headers(fuzz-test test)
add_test(NAME fuzz COMMAND fuzz-test)

add_library(gridlens_fuzzer OBJECT EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(gridlens_fuzzer PRIVATE gridlens::sim)
