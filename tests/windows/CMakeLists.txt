if(NOT WIN32)
    return()
endif()

add_library(gridlens_fake_driver MODULE ../worker/fake_driver/fake_driver.cpp)
target_link_libraries(gridlens_fake_driver PRIVATE gridlens_options CUDA::toolkit)
set_target_properties(gridlens_fake_driver PROPERTIES PREFIX "" OUTPUT_NAME nvcuda)

gridlens_test(windows gridlens::checks gridlens::inference gridlens::timing)
target_compile_definitions(windows-test PRIVATE GRIDLENS_FAKE_DRIVER_DIR="${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(windows-test gridlens_fake_driver gridlens-worker)
