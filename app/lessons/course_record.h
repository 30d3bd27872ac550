#pragma once

#include <set>

#include "app/lessons/lesson.h"

namespace gridlens {

/// How far a learner has come, by the ids of lessons and steps.
struct CourseRecord {
    static constexpr int format = 1;

    struct Place {
        std::string step;
        std::set<std::string> done;

        bool operator==(const Place&) const = default;
    };

    std::string latest;
    std::map<std::string, Place> lessons;

    bool operator==(const CourseRecord&) const = default;

    bool isDone(const Lesson& lesson, const LessonStep& step) const;
    std::int64_t stepsDone(const Lesson& lesson) const;
    /// The step where the learner stopped, or 0 if the lesson is new or finished.
    int stepToResume(const Lesson& lesson) const;
    void note(const Lesson& lesson, const LessonStep& step, bool done);
};

/// Empty if there is no such file. Throws a Failure if it is damaged or newer.
CourseRecord loadCourseRecord(const std::filesystem::path& path);

void saveCourseRecord(const CourseRecord& record, const std::filesystem::path& path);

}  // namespace gridlens
