if(WIN32)
    set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
    add_subdirectory(/usr/src/googletest googletest SYSTEM EXCLUDE_FROM_ALL)
    target_compile_options(gtest PRIVATE -O0)
    target_compile_options(gmock PRIVATE -O0)
    unset(CMAKE_COMPILE_WARNING_AS_ERROR)
    set(GRIDLENS_WINDOW OFF)
else()
    find_package(GTest REQUIRED)
    find_package(rapidcheck REQUIRED)
endif()

add_library(gridlens_test_support INTERFACE)
target_compile_definitions(gridlens_test_support INTERFACE
    GRIDLENS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(gridlens_test_support INTERFACE gridlens_options GTest::gmock)

gridlens_headers(test HEADERS <gmock/gmock.h> LIBRARIES gridlens_test_support OPTIONS -O0)
# Qt Test defines these by folder, and headers compiled with other values are not used.
set(noFolders -UQT_TESTCASE_BUILDDIR -UQT_TESTCASE_SOURCEDIR)
if(GRIDLENS_WINDOW)
    gridlens_headers(window_test HEADERS <gmock/gmock.h> <QApplication> <QTest>
        LIBRARIES gridlens_test_support Qt6::Test Qt6::Widgets
        OPTIONS -O0 -DQT_NO_KEYWORDS ${noFolders})
endif()

# gridlens_test(NAME libraries...): this folder as one GoogleTest program, NAME-test.
function(gridlens_test name)
    gridlens_folder_sources(sources)
    add_executable(${name}-test ${sources})
    target_link_libraries(${name}-test PRIVATE gridlens_test_support GTest::gtest_main ${ARGN})
    target_compile_options(${name}-test PRIVATE -O0)  # Compiles in half the time.
    target_compile_options(${name}-test PRIVATE -fPIC)  # As the headers were compiled.
    if("Qt6::Test" IN_LIST ARGN)
        target_compile_definitions(${name}-test PRIVATE QT_NO_KEYWORDS)
        target_compile_options(${name}-test PRIVATE ${noFolders})
        gridlens_use_headers(${name}-test window_test)
    else()
        gridlens_use_headers(${name}-test test)
    endif()
    add_test(NAME ${name} COMMAND ${name}-test)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1;QT_QPA_PLATFORM=offscreen")
endfunction()

if(WIN32)
    # Those that need no shell and no host compiler, and are quick under Wine.
    foreach(folder conformance sim windows)
        add_subdirectory(${folder})
    endforeach()
else()
    gridlens_add_folders(${CMAKE_CURRENT_SOURCE_DIR})
endif()
