#include "app/inspection/evaluated_statements.h"

#include <algorithm>
#include <map>

namespace gridlens {
namespace {

using Names = std::map<std::string, std::string>;

Names builtIns(const ThreadTrace& trace) {
    const PreparedLaunch& prepared = *trace.prepared;
    Names names{{"warpSize", std::to_string(warpSize)}};
    for (int axis = 0; axis < 3; ++axis) {
        const std::string suffix{'.', "xyz"[axis]};
        names["threadIdx" + suffix] = std::to_string(prepared.threadOf(trace.thread)[axis]);
        names["blockIdx" + suffix] = std::to_string(prepared.blockOf(trace.thread)[axis]);
        names["blockDim" + suffix] = std::to_string(prepared.launch().block[axis]);
        names["gridDim" + suffix] = std::to_string(prepared.launch().grid[axis]);
    }
    return names;
}

/// The variables in scope during a step. An inner one hides an outer one of the same name.
Names namesOf(const ThreadTrace& trace, const ThreadStep& step, const Values& values,
              int declaredBy) {
    Names names;
    const auto& variables = trace.functions[step.function].variables;
    for (std::size_t i = 0; i < variables.size(); ++i) {
        const ptx::SourceVariable& source = *variables[i].source;
        const auto inScope = [&source](int at) {
            return at >= source.scopeBegin && at < source.scopeEnd;
        };
        const bool visible = source.isParameter ||
                             (source.line <= declaredBy &&
                              (inScope(step.firstInstruction) || inScope(step.lastInstruction)));
        if (visible && values[i]) names[variables[i].name] = variables[i].type.text(*values[i]);
    }
    return names;
}

/// The tokens as text, with the names that are known replaced. There are no spaces around * and /.
std::string spell(const SourceTokens& tokens, const Names& names) {
    const auto isProduct = [&tokens](std::size_t at) {
        return tokens[at].text == "*" || tokens[at].text == "/";
    };
    std::string text;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (at > 0 && tokens[at].spaceBefore && !isProduct(at) && !isProduct(at - 1)) text += ' ';
        const bool isMember = at > 0 && (tokens[at - 1].text == "." ||
                                         tokens[at - 1].text == "->" || tokens[at - 1].text == "&");
        const bool hasMember = at + 2 < tokens.size() && tokens[at + 1].text == ".";
        const auto found =
            names.find(hasMember ? tokens[at].text + "." + tokens[at + 2].text : tokens[at].text);
        if (found == names.end() || (isMember && !tokens[at].spaceBefore)) {
            text += tokens[at].text;
            continue;
        }
        const bool bracketed = found->second.starts_with('-') && tokens.size() > 1;
        text.append(bracketed ? "(" : "").append(found->second).append(bracketed ? ")" : "");
        if (hasMember) at += 2;
    }
    return text;
}

std::string listed(const std::vector<std::string>& values) {
    if (values.size() <= 1) return values.empty() ? "" : values.front();
    std::string text;
    for (const auto& value : values) text.append(text.empty() ? "{" : ", ").append(value);
    return text + "}";
}

class StepReader {
public:
    StepReader(const ThreadTrace& trace, int step)
        : trace_(trace),
          index_(step),
          step_(trace.steps[step]),
          group_(trace.source.groups()[step_.group]),
          known_(namesOf(trace, step_, step_.before, group_.lastLine)),
          after_(namesOf(trace, step_, step_.after, group_.lastLine)) {
        known_.merge(builtIns(trace));
        // A function that is all on one line loads its parameters within the step.
        for (const TracedVariable& variable : trace.functions[step_.function].variables) {
            if (variable.source->isParameter && after_.contains(variable.name))
                known_.try_emplace(variable.name, after_.at(variable.name));
        }
    }

    /// Nothing for a statement that this step did not run.
    std::optional<EvaluatedStatement> read(const Statement& statement) {
        EvaluatedStatement evaluated{
            statement.line, step_.function == 0 ? "" : trace_.functions[step_.function].name};
        std::string lead;
        std::string filledLead;
        std::string link = " = ";
        if (statement.kind == Statement::Kind::Assignment) {
            if (statement.isGuarded && !surelyRan(statement)) return std::nullopt;
            const std::string operation = statement.expression.empty()
                                              ? statement.operation
                                              : " " + statement.operation + " ";
            lead = spell(statement.target, {}) + operation;
            filledLead =
                statement.assignsToMemory() ? spell(statement.target, known_) + operation : lead;
            if (statement.operation != "=") link = " → ";
            evaluated.result = assigned(statement);
            if (evaluated.result.empty() && group_.statements.size() > 1) return std::nullopt;
        } else if (statement.kind == Statement::Kind::Return) {
            const auto type = trace_.functions[step_.function].resultType;
            if (!step_.returned && group_.statements.size() > 1) return std::nullopt;
            lead = filledLead = "return ";
            if (step_.returned) evaluated.result = type->text(*step_.returned);
        } else {
            evaluated.isLoop = statement.kind == Statement::Kind::Loop;
            if (evaluated.isLoop && !step_.atLoopHead) return std::nullopt;
            lead = filledLead = evaluated.isLoop ? "while " : "if ";
            link = " → ";
            if (const auto held = outcomeOf(statement)) evaluated.result = *held ? "true" : "false";
        }
        const std::string filled = spell(statement.expression, known_);
        evaluated.source = lead + spell(statement.expression, {});
        evaluated.filled = filledLead + filled;
        if (!evaluated.result.empty() && evaluated.result != filled)
            evaluated.filled += link + evaluated.result;
        // A later statement on the same line sees this one's result.
        if (statement.kind == Statement::Kind::Assignment && !statement.assignsToMemory() &&
            !evaluated.result.empty()) {
            known_[spell(statement.target, {})] = evaluated.result;
        }
        return evaluated;
    }

    static bool entersBody(const Statement& statement, const ThreadStep& step) {
        return step.nextLine >= statement.bodyFirstLine && step.nextLine <= statement.bodyLastLine;
    }

private:
    /// Debug information has only line numbers. If a body is on its condition's line, only its
    /// effects show that it ran.
    bool surelyRan(const Statement& statement) const {
        const std::string target = spell(statement.target, {});
        const auto rivals = std::ranges::count_if(group_.statements, [&](const Statement& other) {
            return spell(other.target, {}) == target;
        });
        if (rivals > 1 || assigned(statement).empty()) return false;
        const Names before = namesOf(trace_, step_, step_.before, group_.lastLine);
        return statement.assignsToMemory() || !before.contains(target) ||
               before.at(target) != assigned(statement);
    }

    std::optional<bool> outcomeOf(const Statement& condition) const {
        if (condition.kind == Statement::Kind::Loop || condition.bodyFirstLine > group_.lastLine)
            return entersBody(condition, step_);
        if (group_.hasElse) return std::nullopt;
        if (condition.bodyReturns) return step_.nextLine == 0;
        const Statement& last = group_.statements.back();
        if (last.isGuarded && surelyRan(last)) return true;
        return last.isGuarded && writesMatrix(last) ? std::optional(false) : std::nullopt;
    }

    bool writesMatrix(const Statement& statement) const {
        return std::ranges::count(trace_.prepared->matrices(), statement.target.front().text,
                                  &Matrix::name) > 0;
    }

    std::string assigned(const Statement& statement) const {
        std::vector<std::string> values;
        if (statement.assignsToMemory()) {
            for (const ThreadAccess& access : trace_.accesses) {
                const Matrix& matrix = trace_.prepared->matrices()[access.cell.matrix];
                const bool named =
                    std::ranges::count(statement.target, matrix.name, &SourceToken::text) > 0;
                if (access.step == index_ && access.kind == sim::AccessKind::Write &&
                    (named || group_.statements.size() == 1)) {
                    values.push_back(matrix.type.text(access.bits));
                }
            }
            return listed(values);
        }
        const std::string name = spell(statement.target, {});
        for (const TracedVariable& variable : trace_.functions[step_.function].variables) {
            const auto found = after_.find(variable.name);
            if (found == after_.end()) continue;
            if (variable.name == name) return found->second;
            if (variable.name.starts_with(name + ".")) values.push_back(found->second);
        }
        return listed(values);
    }

    const ThreadTrace& trace_;
    int index_;
    const ThreadStep& step_;
    const LineGroup& group_;
    Names known_;
    Names after_;
};

bool hasLoop(const LineGroup& group) {
    return std::ranges::count(group.statements, Statement::Kind::Loop, &Statement::kind) > 0;
}

}  // namespace

std::vector<EvaluatedStatement> evaluatedStatements(const ThreadTrace& trace, int upTo,
                                                    bool lookAhead) {
    struct Visits {
        int shown = -1;
        int intoBody = 0;
    };
    const auto& groups = trace.source.groups();
    std::vector<Visits> visits(groups.size());
    std::vector<int> order;
    for (int index = 0; index < std::ssize(trace.steps); ++index) {
        const ThreadStep& step = trace.steps[index];
        Visits& seen = visits[step.group];
        const LineGroup& group = groups[step.group];
        // A loop's line is shown at its test. A test that passed is preferred to the final one.
        const bool loops = hasLoop(group);
        const bool passed =
            loops && step.atLoopHead && step.nextLine >= group.firstLine &&
            std::ranges::any_of(group.statements, [&step](const Statement& statement) {
                return StepReader::entersBody(statement, step);
            });
        seen.intoBody += passed ? 1 : 0;
        if (loops && (!step.atLoopHead || (!passed && seen.shown >= 0))) continue;
        if (index > upTo && (!lookAhead || seen.shown >= 0)) continue;
        if (seen.shown < 0) order.push_back(step.group);
        seen.shown = index;
    }
    std::vector<EvaluatedStatement> statements;
    for (const int group : order) {
        StepReader reader(trace, visits[group].shown);
        bool inHeader = hasLoop(groups[group]);  // A for's first part ran in an earlier step.
        for (const Statement& statement : groups[group].statements) {
            inHeader = inHeader && statement.kind != Statement::Kind::Loop;
            auto evaluated = inHeader ? std::nullopt : reader.read(statement);
            if (!evaluated) continue;
            if (evaluated->isLoop) evaluated->visits = visits[group].intoBody;
            statements.push_back(std::move(*evaluated));
        }
    }
    return statements;
}

}  // namespace gridlens
