gridlens_library(mistakes PUBLIC gridlens::checks gridlens::timing PRIVATE gridlens::formats)
gridlens_embed_texts(mistakes mistakeTexts app/mistakes/mistake_texts.h resources/mistakes/*.toml)
