gridlens_library(compiler PUBLIC gridlens::ptx gridlens::source gridlens::toolkit)
add_dependencies(gridlens_compiler gridlens-nvrtc)
gridlens_embed_texts(compiler nativeTexts app/compiler/native_code.h resources/native/*.inc)
