if(GRIDLENS_WINDOW)
    add_executable(map-benchmark map_benchmark.cpp)
    target_link_libraries(map-benchmark PRIVATE gridlens::window Qt6::Test)
    target_compile_definitions(map-benchmark PRIVATE QT_NO_KEYWORDS
        GRIDLENS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endif()
