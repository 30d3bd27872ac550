# One library a folder, so that the linker enforces the direction of dependencies.

add_library(gridlens_options INTERFACE)
target_include_directories(gridlens_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(gridlens_options INTERFACE GRIDLENS_VERSION="${PROJECT_VERSION}")
# No contraction: the simulator must round exactly where the GPU does.
target_compile_options(gridlens_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off
    -fno-semantic-interposition -fpch-preprocess -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
if(GRIDLENS_SANITIZER)
    target_compile_definitions(gridlens_options INTERFACE GRIDLENS_SANITIZER="${GRIDLENS_SANITIZER}")
    target_compile_options(gridlens_options INTERFACE -fsanitize=${GRIDLENS_SANITIZER})
    target_link_options(gridlens_options INTERFACE -fsanitize=${GRIDLENS_SANITIZER})
endif()

# With those in its subfolder for this system: linux or windows.
function(gridlens_folder_sources out)
    string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
    file(GLOB found CONFIGURE_DEPENDS *.cpp *.h ${system}/*.cpp)
    set(${out} ${found} PARENT_SCOPE)
endfunction()

# gridlens_library(NAME [PUBLIC libraries] [PRIVATE libraries]): this folder, as gridlens::NAME.
function(gridlens_library name)
    gridlens_folder_sources(sources)
    add_library(gridlens_${name} STATIC ${sources})
    add_library(gridlens::${name} ALIAS gridlens_${name})
    target_link_libraries(gridlens_${name} PUBLIC gridlens_options ${ARGN})
    if("Qt6::Widgets" IN_LIST ARGN)
        gridlens_use_headers(gridlens_${name} widgets)
    elseif("Qt6::Core" IN_LIST ARGN OR "Qt6::Gui" IN_LIST ARGN)
        gridlens_use_headers(gridlens_${name} core)
    elseif("OpenMP::OpenMP_CXX" IN_LIST ARGN)
        gridlens_use_headers(gridlens_${name} openmp)
    else()
        gridlens_use_headers(gridlens_${name} standard)
    endif()
endfunction()

# gridlens_optimise(NAME): for a library whose code runs for every simulated warp.
function(gridlens_optimise name)
    target_compile_options(gridlens_${name} PRIVATE $<IF:$<BOOL:${GRIDLENS_SANITIZER}>,-O1,-O3>)
endfunction()

# gridlens_embed_texts(LIBRARY FUNCTION HEADER PATTERN): defines the FUNCTION that HEADER declares,
# which returns the name and the text of each file that matches.
function(gridlens_embed_texts library function header pattern)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${pattern})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    foreach(file IN LISTS files)
        cmake_path(GET file FILENAME name)
        file(READ ${file} text)
        string(APPEND texts "{\"${name}\", R\"embedded(${text})embedded\"sv},\n")
    endforeach()
    set(embedded ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    file(CONFIGURE OUTPUT ${embedded} CONTENT [[
#include "@header@"
using namespace std::literals;
std::vector<std::pair<std::string_view, std::string_view>> gridlens::@function@() {
    return {@texts@};
}
]] @ONLY)
    target_sources(gridlens_${library} PRIVATE ${embedded})
    set_source_files_properties(${embedded} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

# gridlens_add_folders(PARENT): every folder under PARENT that has a CMakeLists.txt.
function(gridlens_add_folders parent)
    file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()
