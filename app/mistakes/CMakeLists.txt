gridlens_library(mistakes PUBLIC gridlens::checks gridlens::timing PRIVATE gridlens::formats)
gridlens_embed_texts(mistakes mistakeTexts app/mistakes/mistake.h resources/mistakes/*.toml)
