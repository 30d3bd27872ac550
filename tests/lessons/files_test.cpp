// A teacher's own lessons, and the learner's record.
#include <gmock/gmock.h>

#include "app/lessons/course.h"
#include "app/lessons/course_record.h"
#include "app/lessons/tutor.h"
#include "app/system/files.h"
#include "tests/lessons/in_english.h"
#include "tests/support/refusal.h"
#include "tests/system/scratch_folder.h"

namespace gridlens {
namespace {

using testing::StartsWith;

constexpr const char* samples = GRIDLENS_SOURCE_DIR "/tests/lessons/";

/// Of a lesson whose one step ends with `rest`, from line 6 on.
std::string refusalOf(const std::string& rest) {
    return refusal([&] {
        const std::string text =
            "format = 1\ntitle = 'T'\n[[step]]\ntitle = 'S'\nscene.kernel = 'add-2d'\n" + rest;
        const LessonPtr lesson = readLessonFile(TomlTable::parse(text, "a.toml", 1), "a.toml");
        pageOf(lesson->steps[0]);
        shownAnswerOf(lesson->steps[0]);
    });
}

TEST(LessonFile, Format1StillReads) {
    const std::string path = std::string(samples) + "lesson_format_1.toml";
    const LessonPtr lesson = readLessonFile(loadToml(path), path);
    const auto& steps = lesson->steps;
    ASSERT_EQ(steps.size(), 6U);
    EXPECT_EQ(inEnglish(pageOf(steps[0]).say),
              "**72** threads on the left, and 12 on the right. <i>{ braces }</i>");
    EXPECT_EQ(inEnglish(judgeAnswer(steps[1], {"12"}).reply), "Yes, 12.");
    EXPECT_EQ(inEnglish(judgeAnswer(steps[1], {"72"}).reply), "That is all of them.");
    for (const char* typed : {"12 threads", "n2 = 3*4 = 12", "#12", "[12]", "12个", "12.0"})
        EXPECT_TRUE(judgeAnswer(steps[1], {typed}).isRight) << typed;
    for (const char* typed : {"-12", ".12"})
        EXPECT_FALSE(judgeAnswer(steps[1], {typed}).isRight) << typed;
    for (const char* typed : {"12 or 13", "12x12", "twelve", ""})
        EXPECT_EQ(judgeAnswer(steps[1], {typed}).remark, message("lesson.type-a-number")) << typed;
    EXPECT_TRUE(judgeAnswer(steps[2], {"C[25]"}).isRight);
    EXPECT_FALSE(judgeAnswer(steps[2], {"A[25]"}).isRight);
    EXPECT_EQ(inEnglish(judgeAnswer(steps[2], {"5,2"}).reply), "`idx = 2*10 + 5 = 25`");
    EXPECT_EQ(judgeAnswer(steps[2], {"A (5,2)"}).remark, message("lesson.pick-a-cell", "C"));
    EXPECT_EQ(shownAnswerOf(steps[3]).answer.choice, 1);
    EXPECT_THAT(steps[3].recordedOn, testing::ElementsAre(testing::HasSubstr("H200")));
    EXPECT_EQ(inEnglish(shownAnswerOf(steps[4]).reply), "All 72 cells are written.");
    EXPECT_EQ(steps[5].title, "Blocks run in any order");
    EXPECT_EQ(lesson->minutesBefore(6), 6);
}

TEST(LessonFile, EachFaultIsNamedWithItsLine) {
    const std::string asking = "say = 's'\nask = 'a'\nright = 'r'\nwrong = 'w'\n";
    for (const auto& [rest, description] : std::vector<std::pair<std::string, std::string>>{
             {"", "3|toml.missing|say"},
             {"sey = 's'", "6|toml.unknown-key|sey"},
             {"say = '{thredas}'", "6|lesson.no-figure|thredas"},
             {"say = '{threads +}'", "6|lesson.bad-formula|threads +"},
             {"say = '{threads / 0}'", "6|lesson.by-zero"},
             {"say = '{block * 2}'", "6|lesson.not-arithmetic|block * 2|4×2"},
             {"say = '{value.ix}'", "6|lesson.no-thread"},
             {"say = '{thread}'\nthread = '9,9'\nof_block = '0'", "6|place.no-thread"},
             {"say = '{a}'\nfigures.a = 'a + 1'", "7|lesson.circular|a"},
             {"say = 's'\ntimes.t = { kernel = 'add-2d', size = '3x3' }", "7|lesson.not-recorded"},
             {"say = 's'\nmistake = 'no_guard'", "7|lesson.two-scenes"},
             {"say = 's'\n[[step]]\nuse = 'warps/none'", "8|lesson.no-step|warps/none"},
             {"say = 's'\n[[step]]\nuse = 'warps/mend'\nid = '1'", "9|lesson.id-twice|1"},
             {asking, "7|lesson.one-question"},
             {asking + "number = 1\ncell = 'C'", "11|lesson.one-question"},
             {asking + "choice = [{text = 'x'}, {text = 'y'}]", "10|lesson.bad-choices"},
             {asking + "cell = 'D'\nthread = 0\nof_block = 0", "10|lesson.no-matrix|D"},
             {asking + "reach = ['now.idle > 0']\nthen.kernel = 'add-2d'", "10|lesson.unsolved"}})
        EXPECT_THAT(refusalOf(rest), StartsWith("file.on-line|a.toml|" + description));
}

TEST(LessonText, FiguresFollowTheirNamesIntoAnotherLanguage) {
    const FilledText text{"{a} of {b}", {{"a", "{b}"}, {"b", "8"}}};
    EXPECT_EQ(text.in("{b} 中的 {a}"), "8 中的 {b}");
}

TEST(CourseRecord, Format1StillReadsAndIsWrittenTheSame) {
    const std::string path = std::string(samples) + "course_format_1.toml";
    const CourseRecord record = loadCourseRecord(path);
    const Lesson& guards = **std::ranges::find(course(), "guards", &Lesson::id);
    EXPECT_EQ(record.stepsDone(guards), 1);
    EXPECT_EQ(record.stepToResume(guards), 2);
    EXPECT_EQ(record.stepToResume(*course().front()), 0);

    const ScratchFolder folder;
    EXPECT_EQ(loadCourseRecord(folder / "new/course.toml"), CourseRecord());
    saveCourseRecord(record, folder / "new/course.toml");
    EXPECT_EQ(readFile(folder / "new/course.toml"), readFile(path));
}

}  // namespace
}  // namespace gridlens
