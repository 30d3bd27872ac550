gridlens_library(exercises PUBLIC gridlens::analysis gridlens::scenes PRIVATE gridlens::timing)
gridlens_embed_texts(exercises puzzleTexts app/exercises/puzzle_texts.h resources/puzzles/*.toml)
