#pragma once

#include "app/lessons/lesson.h"

namespace gridlens {

/// The built-in lessons, in order.
const std::vector<LessonPtr>& course();

/// Steps of the course, in a running order with minutes.
const LessonPtr& lecture();

/// The lesson that follows in the course. Null after the last, and for one that is not in it.
LessonPtr lessonAfter(const LessonPtr& lesson);

/// A teacher's lesson, which may borrow the course's steps.
LessonPtr readLessonFile(const TomlTable& file, const std::filesystem::path& path);

/// The launches of the printable grids that go with the lecture.
std::vector<SavedLaunch> worksheetLaunches();

}  // namespace gridlens
