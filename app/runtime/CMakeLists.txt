# What whole programs link to in place of libcudart. It has no soname, so a program names it by its
# path, and it shows nothing but the CUDA calls, so a program's own names cannot clash with ours.
if(WIN32)
    return()
endif()

set(errors ${PROJECT_SOURCE_DIR}/resources/recorded/cuda_errors.tsv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${errors})
file(READ ${errors} table)
string(REGEX REPLACE "([0-9]+)\t([^\t]*)\t([^\n]*)" "ErrorText{\\1, \"\\2\", R\"text(\\3)text\"}," table "${table}")
file(CONFIGURE OUTPUT cuda_errors.inc CONTENT "@table@" @ONLY)

gridlens_folder_sources(sources)
file(GLOB calls CONFIGURE_DEPENDS api/*.cpp)
add_library(gridlens-runtime MODULE ${sources} ${calls})
target_include_directories(gridlens-runtime SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR} ${CUDAToolkit_INCLUDE_DIRS})
target_link_libraries(gridlens-runtime PRIVATE gridlens::native gridlens::streams gridlens::trace)
target_link_options(gridlens-runtime PRIVATE
    LINKER:--no-undefined LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
# These folders are compiled as units of their own.
foreach(folder device graphs launch libraries textures)
    file(GLOB parts CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(gridlens_${folder} OBJECT ${parts})
    target_include_directories(gridlens_${folder} SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
    target_link_libraries(gridlens_${folder} PRIVATE gridlens::streams gridlens::trace)
    gridlens_use_headers(gridlens_${folder} standard)
    target_sources(gridlens-runtime PRIVATE $<TARGET_OBJECTS:gridlens_${folder}>)
endforeach()
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
target_include_directories(gridlens_launch SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_compile_definitions(gridlens_libraries PRIVATE GRIDLENS_RUNTIME)
target_link_libraries(gridlens-runtime PRIVATE gridlens::blas)
set_target_properties(gridlens-runtime PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/gridlens
    LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
gridlens_use_headers(gridlens-runtime standard)
