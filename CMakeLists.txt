cmake_minimum_required(VERSION 3.25)
project(GridLens VERSION 0.1.0 DESCRIPTION "See which CUDA thread touches which matrix cell"
        LANGUAGES CXX)

option(GRIDLENS_WINDOW "Build the window and the command line, which need Qt" ON)
option(GRIDLENS_TESTS "Build the tests and benchmarks" ON)
set(GRIDLENS_SANITIZER "" CACHE STRING "Build with a sanitizer: address or thread")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# A folder is compiled as one unit, which reads its headers once. So a name that is private to one
# file must not be used for something else in the same folder.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each folder as one unit")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# moc reads only sources, so it need not wait for a folder's libraries; `autogen` runs it everywhere.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)

include(cmake/Targets.cmake)
if(WIN32)
    include(cmake/windows/Dependencies.cmake)
else()
    include(cmake/Toolkit.cmake)
    find_package(fmt REQUIRED)
    find_package(nlohmann_json REQUIRED)
    find_package(tomlplusplus REQUIRED)
endif()
find_package(OpenMP REQUIRED)
find_package(Threads REQUIRED)

include(cmake/Headers.cmake)

add_subdirectory(kernels)
gridlens_add_folders(app)
if(GRIDLENS_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport)
    if(NOT WIN32)
        find_package(Qt6 REQUIRED COMPONENTS Test)
    endif()
    add_subdirectory(ui)
endif()
if(GRIDLENS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(WIN32)
    return()  # scripts/windows makes its packages.
endif()
include(cmake/Install.cmake)
if(GRIDLENS_WINDOW)
    include(cmake/Packages.cmake)
endif()
