#pragma once

#include "app/lessons/lesson.h"

/// Puts the figures into a step and judges answers to it. Each call may compile and run a kernel,
/// and throws a Failure if a figure cannot be had.
namespace gridlens {

/// A text as it was written, so that it can be translated, with what stands for each placeholder.
struct FilledText {
    std::string text;
    std::map<std::string, std::string> figures;

    /// `wording` is `text` in any language.
    std::string in(const std::string& wording) const;
};

struct StepPage {
    FilledText say;
    FilledText code;
    FilledText ask;
    std::vector<FilledText> choices;
};

/// Only the part that the question needs is looked at.
struct LessonAnswer {
    std::string typed;  ///< A number, or a cell as "5,2" or "C 5,2".
    int choice = -1;
    SavedLaunch launch;
};

struct LessonVerdict {
    bool isRight = false;
    FilledText reply;
    std::optional<Message> remark;  ///< Why the answer could not even be tried.
    LessonAnswer answer;
};

StepPage pageOf(const LessonStep& step, const Progress& progress = {});

LessonVerdict judgeAnswer(const LessonStep& step, const LessonAnswer& answer,
                          const Progress& progress = {});

/// What a wrong answer may be told, apart from the replies to choices.
std::vector<FilledText> hintsOf(const LessonStep& step, const Progress& progress = {});

/// The verdict on the right answer.
LessonVerdict shownAnswerOf(const LessonStep& step, const Progress& progress = {});

}  // namespace gridlens
