#pragma once

#include "app/lessons/lesson.h"
#include "app/lessons/worksheet.h"

namespace gridlens {

/// The name and the text of each file in resources/lessons, in the order of their names.
std::vector<std::pair<std::string_view, std::string_view>> lessonTexts();

/// The built-in lessons, in order.
const std::vector<LessonPtr>& course();

/// Steps of the course, in a running order with minutes.
const LessonPtr& lecture();

/// The lesson that follows in the course. Null after the last, and for one that is not in it.
LessonPtr lessonAfter(const LessonPtr& lesson);

/// A teacher's lesson, which may borrow the course's steps.
LessonPtr readLessonFile(const TomlTable& file, const std::filesystem::path& path);

/// The printable grids that go with the lecture.
std::vector<Worksheet> courseWorksheets(const Progress& progress = {});

}  // namespace gridlens
