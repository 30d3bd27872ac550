#include "app/lessons/tutor.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <regex>
#include <set>
#include <utility>

#include "app/lessons/launch_figures.h"

namespace gridlens {
namespace {

/// All the names that a step's formulas may use.
class StepFigures {
public:
    StepFigures(const LessonStep& step, const Progress& progress)
        : step_(step), progress_(progress) {
        add("", step.scene.launch);
        if (step.scene.compared) {
            SavedLaunch other = *step.scene.compared;
            other.scene.size = step.scene.launch.scene.size;
            add("other", other);
        }
        if (step.then) add("then", step.then->launch);
    }

    LaunchFigures& add(const std::string& prefix, const SavedLaunch& launch) {
        return launches_.try_emplace(prefix, launch, step_.thread, progress_).first->second;
    }
    LaunchFigures& own() { return launches_.at(""); }

    Figure valueOf(const LessonText& formula) { return evaluate(formula.text, formula); }
    bool holds(const LessonText& condition) {
        return !condition.empty() && valueOf(condition).number != 0;
    }

    FilledText fill(const LessonText& text) {
        FilledText filled{text.text};
        for (const Placeholder& each : placeholdersIn(text.text))
            filled.figures[each.formula] = evaluate(each.formula, text).text();
        return filled;
    }

private:
    /// A Failure caused by the lesson's own text gets that text's line number.
    Figure evaluate(const std::string& formula, const LessonText& within) {
        try {
            return evaluateFormula(formula, [this](const auto& name) { return lookUp(name); });
        } catch (const Failure& failure) {
            const bool isLessonsFault = failure.blame() == Blame::Usage && !failure.refusal();
            if (!within.table || !isLessonsFault || std::exchange(failureHasLine_, true)) throw;
            within.table->refuse(within.key, failure.reason());
        }
    }

    Figure lookUp(const std::string& name) {
        if (step_.times.contains(name)) return step_.times.at(name);
        if (step_.figures.contains(name)) {
            if (!underWay_.insert(name).second) throw Failure(message("lesson.circular", name));
            Figure figure = valueOf(step_.figures.at(name));
            underWay_.erase(name);
            return figure;
        }
        const auto [prefix, rest] = splitAtDot(name);
        const auto found =
            launches_.contains(prefix) ? launches_.at(prefix).find(rest) : own().find(name);
        if (!found) throw Failure(message("lesson.no-figure", name));
        return *found;
    }

    const LessonStep& step_;
    Progress progress_;
    std::map<std::string, LaunchFigures> launches_;
    std::set<std::string> underWay_;
    bool failureHasLine_ = false;  ///< With nested formulas, the innermost one sets the line.
};

/// As people type it: "1,024", "50%", "12 lines", "i = 19", "#22". A second number is ambiguous.
std::optional<double> numberIn(std::string typed) {
    typed.erase(0, typed.rfind('=') + 1);
    std::erase_if(typed, [](char letter) { return letter == ' ' || letter == ','; });
    const auto first = typed.find_first_of("0123456789");
    if (first == std::string::npos) return std::nullopt;
    const auto sign = first == 0 ? std::string::npos : typed.find_last_not_of("-.", first - 1);
    double number = 0;
    const char* end = typed.data() + typed.size();
    const auto [stop, error] = std::from_chars(typed.data() + (sign + 1), end, number);
    const bool hasAnother =
        std::string_view(stop, end).find_first_of("0123456789") != std::string::npos;
    if (error != std::errc() || hasAnother || !std::isfinite(number)) return std::nullopt;
    return number;
}

/// A figure that is not whole may be given as the lesson would show it.
bool matches(double given, const Figure& figure) {
    const double shown = numberIn(figure.text()).value_or(figure.number);
    return std::abs(given - figure.number) <= std::abs(shown - figure.number) + 1e-9;
}

LessonVerdict verdictOf(StepFigures& figures, const LessonStep& step, bool isRight,
                        const LessonText& own = {}) {
    return {isRight, figures.fill(!own.empty() ? own : isRight ? step.right : step.wrong)};
}

LessonVerdict judgeNumber(StepFigures& figures, const LessonStep& step, const std::string& typed) {
    const auto given = numberIn(typed);
    if (!given) return {.remark = message("lesson.type-a-number")};
    if (matches(*given, figures.valueOf(step.answer))) return verdictOf(figures, step, true);
    for (const Slip& slip : step.slips) {
        if (matches(*given, figures.valueOf(slip.number)))
            return verdictOf(figures, step, false, slip.reply);
    }
    return verdictOf(figures, step, false);
}

MatrixCell wantedCell(StepFigures& figures, const LessonStep& step) {
    figures.valueOf({"index." + step.answer.text, step.answer.table, step.answer.key});
    return figures.own().accessTo(step.answer.text).cell;
}

LessonVerdict judgeCell(StepFigures& figures, const LessonStep& step, std::string typed) {
    const MatrixCell wanted = wantedCell(figures, step);
    const Matrix& matrix = figures.own().prepared().matrices()[wanted.matrix];
    if (typed.starts_with(matrix.name)) typed.erase(0, matrix.name.size());
    static const std::regex byIndex(R"(\s*\[\s*\d+\s*\]\s*)");
    if (std::regex_match(typed, byIndex))
        return verdictOf(figures, step, numberIn(typed) == static_cast<double>(wanted.index));
    Cell given;
    try {
        given = parseCell(typed, "cell");
    } catch (const Failure&) {
        return {.remark = message("lesson.pick-a-cell", matrix.name)};
    }
    return verdictOf(figures, step, given == matrix.cellAt(wanted.index));
}

LessonVerdict judgeState(StepFigures& figures, const LessonStep& step, const SavedLaunch& launch) {
    try {
        figures.add("now", launch).prepared();
    } catch (const Failure& failure) {
        if (failure.blame() == Blame::Machine) throw;
        LessonVerdict verdict{.remark = failure.reason()};
        if (placeholdersIn(step.wrong.text).empty()) verdict.reply = {step.wrong.text};
        return verdict;
    }
    return verdictOf(figures, step, std::ranges::all_of(step.conditions, [&](const auto& each) {
                         return figures.holds(each);
                     }));
}

LessonAnswer solutionOf(const LessonStep& step, const Progress& progress) {
    StepFigures figures(step, progress);
    switch (step.asks) {
        case Asks::Nothing: return {};
        case Asks::Number: return {Figure{figures.valueOf(step.answer).number}.text()};
        case Asks::State: return {.launch = step.then.value().launch};
        case Asks::Click: {
            const MatrixCell cell = wantedCell(figures, step);
            const Matrix& matrix = figures.own().prepared().matrices()[cell.matrix];
            return {matrix.name + " " + toText(matrix.cellAt(cell.index), matrix.shape.axes())};
        }
        case Asks::Choice: break;
    }
    for (int each = 0; each < std::ssize(step.choices); ++each) {
        if (figures.holds(step.choices[each].correctIf)) return {.choice = each};
    }
    step.ask.table.value().refuse("choice", message("lesson.bad-choices"));
}

}  // namespace

std::string FilledText::in(const std::string& wording) const {
    std::string whole;
    std::size_t from = 0;
    for (const Placeholder& each : placeholdersIn(wording)) {
        if (!figures.contains(each.formula)) continue;
        whole += wording.substr(from, each.at - from) + figures.at(each.formula);
        from = each.end();
    }
    return whole + wording.substr(from);
}

StepPage pageOf(const LessonStep& step, const Progress& progress) {
    StepFigures figures(step, progress);
    StepPage page{figures.fill(step.say), figures.fill(step.code), figures.fill(step.ask)};
    for (const LessonChoice& choice : step.choices)
        page.choices.push_back(figures.fill(choice.text));
    return page;
}

LessonVerdict judgeAnswer(const LessonStep& step, const LessonAnswer& answer,
                          const Progress& progress) {
    StepFigures figures(step, progress);
    LessonVerdict verdict{true};
    if (step.asks == Asks::Number) verdict = judgeNumber(figures, step, answer.typed);
    if (step.asks == Asks::Click) verdict = judgeCell(figures, step, answer.typed);
    if (step.asks == Asks::State) verdict = judgeState(figures, step, answer.launch);
    if (step.asks == Asks::Choice) {
        const LessonChoice& choice = step.choices.at(answer.choice);
        verdict = verdictOf(figures, step, figures.holds(choice.correctIf), choice.reply);
    }
    verdict.answer = answer;
    return verdict;
}

std::vector<FilledText> hintsOf(const LessonStep& step, const Progress& progress) {
    StepFigures figures(step, progress);
    if (step.asks == Asks::State) figures.add("now", step.scene.launch);
    std::vector<FilledText> hints;
    if (!step.wrong.empty()) hints.push_back(figures.fill(step.wrong));
    for (const Slip& slip : step.slips) {
        figures.valueOf(slip.number);
        hints.push_back(figures.fill(slip.reply));
    }
    return hints;
}

LessonVerdict shownAnswerOf(const LessonStep& step, const Progress& progress) {
    LessonVerdict verdict = judgeAnswer(step, solutionOf(step, progress), progress);
    if (!verdict.isRight)
        step.ask.table.value().refuse("reach", verdict.remark.value_or(message("lesson.unsolved")));
    return verdict;
}

}  // namespace gridlens
