# For a cross-build. PTX comes from this machine's toolkit, and the libraries that can be used as
# headers alone are this machine's too.

set(CUDAToolkit_BIN_DIR ${CUDAToolkit_ROOT}/bin CACHE PATH "")
set(CUDAToolkit_NVCC_EXECUTABLE ${CUDAToolkit_BIN_DIR}/nvcc CACHE FILEPATH "")
find_path(CUDAToolkit_INCLUDE_DIRS cuda.h REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
          HINTS ${CUDAToolkit_ROOT} PATH_SUFFIXES include targets/x86_64-linux/include)
add_library(CUDA::toolkit INTERFACE IMPORTED GLOBAL)
target_include_directories(CUDA::toolkit INTERFACE ${CUDAToolkit_INCLUDE_DIRS})

# Links, since /usr/include also has Linux's C library.
set(borrowed ${PROJECT_BINARY_DIR}/borrowed)
file(MAKE_DIRECTORY ${borrowed})
foreach(folder CLI fmt nlohmann toml++)
    file(CREATE_LINK /usr/include/${folder} ${borrowed}/${folder} SYMBOLIC)
endforeach()
foreach(library CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
    add_library(${library} INTERFACE IMPORTED GLOBAL)
endforeach()
# GCC 12.2 takes a path's bytes for Latin-1, though it gives them back as UTF-8.
list(GET CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES 0 standardHeaders)
file(READ ${standardHeaders}/bits/fs_path.h header)
string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>"
               "_UCvt : std::codecvt_utf8_utf16<wchar_t>" header "${header}")
file(CONFIGURE OUTPUT ${borrowed}/bits/fs_path.h CONTENT "@header@" @ONLY)
target_include_directories(gridlens_options SYSTEM INTERFACE ${borrowed})
target_compile_definitions(gridlens_options INTERFACE FMT_HEADER_ONLY NOMINMAX WIN32_LEAN_AND_MEAN)
# MinGW's GCC aligns the stack to 16 bytes, yet spills AVX registers as if to 32.
target_compile_options(gridlens_options INTERFACE -Wa,-muse-unaligned-vector-move,-mbig-obj)

# Every program gets the manifest, which makes its arguments and file names UTF-8, and Linux's stack.
enable_language(RC)
add_library(gridlens_manifest OBJECT resources/windows/program.rc)
target_include_directories(gridlens_manifest PRIVATE resources/windows)
target_link_libraries(gridlens_options INTERFACE $<TARGET_OBJECTS:gridlens_manifest>)
target_link_options(gridlens_options INTERFACE LINKER:--stack,8388608)
add_dependencies(gridlens_options gridlens_manifest)

foreach(library libgcc_s_seh-1 libgomp-1 libssp-0 libstdc++-6 libwinpthread-1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}.dll
                    OUTPUT_VARIABLE file OUTPUT_STRIP_TRAILING_WHITESPACE)
    file(COPY ${file} DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endforeach()
