gridlens_library(timing PUBLIC gridlens::catalogue gridlens::formats gridlens::verification PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
gridlens_embed_texts(timing recordedTexts app/timing/recorded_texts.h resources/recorded/*.json)
target_compile_definitions(gridlens_timing PRIVATE JSON_DIAGNOSTICS=1)  # Errors name their key.
# With those diagnostics, GCC 12 wrongly sees an overrun in the library's own code.
target_compile_options(gridlens_timing PRIVATE -Wno-array-bounds)
gridlens_embed_texts(timing exportedTexts app/timing/exported_sweep.h resources/exported/*.py)
