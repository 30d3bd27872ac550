# Most of a file's compile time goes on outside headers, so they are compiled once. scripts/lint
# reads the sources without them, which shows up an include that is missing.

# gridlens_headers(NAME HEADERS headers... [LIBRARIES libraries...] [OPTIONS options...])
function(gridlens_headers name)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" "HEADERS;LIBRARIES;OPTIONS")
    set(target gridlens_${name}_headers)
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
    add_library(${target} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    set_target_properties(${target} PROPERTIES AUTOMOC OFF AUTORCC OFF)
    target_link_libraries(${target} PRIVATE gridlens_options ${given_LIBRARIES})
    target_compile_options(${target} PRIVATE ${given_OPTIONS})
    target_precompile_headers(${target} PRIVATE
        <algorithm> <array> <chrono> <filesystem> <functional> <map> <memory> <optional> <span>
        <stop_token> <string> <thread> <vector> ${given_HEADERS})
endfunction()

function(gridlens_use_headers target name)
    target_precompile_headers(${target} REUSE_FROM gridlens_${name}_headers)
endfunction()

gridlens_headers(standard)
gridlens_headers(openmp LIBRARIES OpenMP::OpenMP_CXX)
