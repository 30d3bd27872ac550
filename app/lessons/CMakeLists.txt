gridlens_library(lessons
    PUBLIC gridlens::checks gridlens::scenes
    PRIVATE gridlens::mistakes gridlens::timing fmt::fmt)
gridlens_embed_texts(lessons lessonTexts app/lessons/course.h resources/lessons/*.toml)
