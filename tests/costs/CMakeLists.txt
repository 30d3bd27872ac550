set(nvcc ${CUDAToolkit_NVCC_EXECUTABLE} -ptx -arch=compute_75 -std=c++17)
foreach(name patterns awkward)
    set(source ${PROJECT_SOURCE_DIR}/tests/data/${name}.cu)
    add_custom_command(OUTPUT ${name}.debug.ptx ${name}.ptx
        COMMAND ${nvcc} -G ${source} -o ${name}.debug.ptx
        COMMAND ${nvcc} -lineinfo ${source} -o ${name}.ptx
        DEPENDS ${source}
        COMMENT "Compiling ${name}.cu")
    list(APPEND compiled ${name}.ptx)
endforeach()
add_custom_target(gridlens_pattern_ptx DEPENDS ${compiled})

# For a test that runs the kernels under tests/data.
add_library(gridlens_patterns INTERFACE)
target_compile_definitions(gridlens_patterns INTERFACE
    GRIDLENS_PATTERNS_DIR="${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(gridlens_patterns gridlens_pattern_ptx)

gridlens_test(costs gridlens::estimates gridlens::catalogue gridlens::checks gridlens::compiler gridlens_patterns)
if(GRIDLENS_WINDOW)
    add_subdirectory(panels)
endif()
