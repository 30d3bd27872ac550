#include "app/lessons/course.h"

#include <algorithm>

namespace gridlens {
namespace {

TomlTable embedded(std::string_view name) {
    const auto texts = lessonTexts();
    const auto found = std::ranges::find(texts, name, [](const auto& text) { return text.first; });
    return TomlTable::parse(found->second, std::string(name), sceneFormat);
}

/// "06_flat_memory.toml" is "flat-memory".
std::string idOfFile(std::string_view name) {
    std::string id = std::filesystem::path(name.substr(name.find('_') + 1)).stem().string();
    std::ranges::replace(id, '_', '-');
    return id;
}

}  // namespace

const std::vector<LessonPtr>& course() {
    static const auto all = [] {
        std::vector<LessonPtr> lessons;
        for (const auto& [name, text] : lessonTexts()) {
            if (std::isdigit(name.front()) != 0)
                lessons.push_back(readLesson(embedded(name), idOfFile(name), {}));
        }
        return lessons;
    }();
    return all;
}

const LessonPtr& lecture() {
    static const LessonPtr one = readLesson(embedded("lecture.toml"), "lecture", course());
    return one;
}

LessonPtr lessonAfter(const LessonPtr& lesson) {
    const auto found = std::ranges::find(course(), lesson);
    return course().end() - found > 1 ? *(found + 1) : nullptr;
}

LessonPtr readLessonFile(const TomlTable& file, const std::filesystem::path& path) {
    return readLesson(file, std::filesystem::absolute(path).lexically_normal().string(), course());
}

std::vector<Worksheet> courseWorksheets(const Progress& progress) {
    std::vector<Worksheet> sheets;
    for (const TomlTable& sheet : embedded("worksheets.toml").tables("sheet"))
        sheets.push_back(worksheetOf(realise(readScene(sheet).launch, progress), progress));
    return sheets;
}

}  // namespace gridlens
