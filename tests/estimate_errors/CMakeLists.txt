add_executable(estimate-errors estimate_errors.cpp)
target_link_libraries(estimate-errors PRIVATE gridlens::estimates gridlens::inference fmt::fmt)
target_compile_definitions(estimate-errors PRIVATE GRIDLENS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
