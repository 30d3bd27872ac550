#include "app/lessons/course_record.h"

#include <algorithm>

#include "app/system/files.h"

namespace gridlens {

bool CourseRecord::isDone(const Lesson& lesson, const LessonStep& step) const {
    return lessons.contains(lesson.id) && lessons.at(lesson.id).done.contains(step.id);
}

std::int64_t CourseRecord::stepsDone(const Lesson& lesson) const {
    return std::ranges::count_if(lesson.steps,
                                 [&](const LessonStep& step) { return isDone(lesson, step); });
}

int CourseRecord::stepToResume(const Lesson& lesson) const {
    if (!lessons.contains(lesson.id) || stepsDone(lesson) == std::ssize(lesson.steps)) return 0;
    const auto step = std::ranges::find(lesson.steps, lessons.at(lesson.id).step, &LessonStep::id);
    return step == lesson.steps.end() ? 0 : static_cast<int>(step - lesson.steps.begin());
}

void CourseRecord::note(const Lesson& lesson, const LessonStep& step, bool done) {
    latest = lesson.id;
    lessons[lesson.id].step = step.id;
    if (done) lessons[lesson.id].done.insert(step.id);
}

CourseRecord loadCourseRecord(const std::filesystem::path& path) {
    if (std::error_code error; !std::filesystem::exists(path, error)) return {};
    const auto file = TomlTable::parse(readTextFile(path), path.string(), CourseRecord::format);
    CourseRecord record{file.text("latest").value_or("")};
    for (const TomlTable& lesson : file.tables("lesson")) {
        const auto done = lesson.texts("done");
        record.lessons[lesson.requiredText("id")] = {lesson.requiredText("step"),
                                                     {done.begin(), done.end()}};
    }
    return record;
}

void saveCourseRecord(const CourseRecord& record, const std::filesystem::path& path) {
    const auto quote = [](const std::string& id) { return quotedForToml(id).value_or("\"\""); };
    std::string text = "format = " + std::to_string(CourseRecord::format) +
                       "\nlatest = " + quote(record.latest) + "\n";
    for (const auto& [id, place] : record.lessons) {
        std::string done;
        for (const std::string& step : place.done) done += (done.empty() ? "" : ", ") + quote(step);
        text += "\n[[lesson]]\nid = " + quote(id) + "\nstep = " + quote(place.step) + "\ndone = [" +
                done + "]\n";
    }
    std::error_code ignored;  // Saving says what is wrong.
    std::filesystem::create_directories(path.parent_path(), ignored);
    saveAtomically(path, text);
}

}  // namespace gridlens
