gridlens_library(exercises PUBLIC gridlens::checks gridlens::scenes PRIVATE gridlens::formats)
gridlens_embed_texts(exercises puzzleTexts app/exercises/puzzle.h resources/puzzles/*.toml)
