gridlens_folder_sources(sources)
add_executable(gridlens-nvrtc ${sources})
target_link_libraries(gridlens-nvrtc PRIVATE gridlens::toolkit CUDA::toolkit Threads::Threads ${CMAKE_DL_LIBS})
# NVRTC is loaded at run time, and must find the functions of file_gate.cpp before the C library's.
foreach(function fopen fopen64 __xstat)
    target_link_options(gridlens-nvrtc PRIVATE LINKER:--export-dynamic-symbol=${function})
endforeach()
