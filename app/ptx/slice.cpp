#include "app/ptx/slice.h"

#include <algorithm>
#include <span>

#include "app/ptx/flow_graph.h"
#include "app/ptx/opcodes.h"

namespace gridlens::ptx {
namespace {

/// The work grows with the square of a kernel's length.
constexpr std::size_t longestKernel = 4000;

using Marks = std::vector<bool>;

bool hasMarked(const Operand& operand, const Marks& registers) {
    return (operand.kind == Operand::Kind::Register && registers[operand.index]) ||
           std::ranges::any_of(operand.items,
                               [&](const Operand& item) { return hasMarked(item, registers); });
}

void mark(const Operand& operand, Marks& registers) {
    if (operand.kind == Operand::Kind::Register) registers[operand.index] = true;
    for (const Operand& item : operand.items) mark(item, registers);
}

bool isJump(const Instruction& instruction) {
    return isOneOf(instruction, {"bra", "ret", "exit"});
}

bool hasResult(const Instruction& instruction) {
    return instruction.operands.size() > 1 && instruction.opcode() != "st";
}

bool looksBeyondItsThread(const Instruction& instruction) {
    return isOneOf(instruction,
                   {"ld", "ldu", "shfl", "vote", "match", "redux", "bar", "barrier"}) &&
           !instruction.name.starts_with("ld.param");
}

/// The registers that may point into a parameter's matrix.
Marks pointersIn(const Function& kernel) {
    Marks pointers(kernel.registers.size());
    for (Marks before; before != pointers;) {
        before = pointers;
        for (const Instruction& instruction : kernel.code) {
            if (!hasResult(instruction) || looksBeyondItsThread(instruction)) continue;
            const auto isPointer = [&](const Operand& source) {
                return hasMarked(source, pointers);
            };
            if ((instruction.name.starts_with("ld.param") && instruction.name.ends_with("64")) ||
                std::ranges::any_of(std::span(instruction.operands).subspan(1), isPointer)) {
                mark(instruction.operands[0], pointers);
            }
        }
    }
    return pointers;
}

class Slice {
public:
    explicit Slice(const Function& kernel)
        : kernel_(kernel),
          successors_(successorsOf(kernel)),
          meetings_(immediatePostDominators(kernel)),
          pointers_(pointersIn(kernel)),
          wanted_(kernel.registers.size()),
          kept_(kernel.code.size() + 1) {
        for (Marks before; before != kept_;) {
            before = kept_;
            for (auto at = static_cast<int>(kernel.code.size()) - 1; at >= 0; --at) {
                if (!kept_[at] && matters(at)) keep(at);
            }
        }
    }

    bool keeps(int at) const { return kept_[at]; }
    int meetingAfter(int at) const { return meetings_[at]; }

private:
    bool matters(int at) const {
        const Instruction& instruction = kernel_.code[at];
        if (isJump(instruction)) return instruction.guard && decidesAnything(at);
        if (instruction.opcode() == "st") return hasMarked(instruction.operands.at(0), pointers_);
        return hasResult(instruction) && hasMarked(instruction.operands[0], wanted_);
    }

    void keep(int at) {
        const Instruction& instruction = kernel_.code[at];
        const std::span operands(instruction.operands);
        kept_[at] = true;
        if (instruction.guard) mark(*instruction.guard, wanted_);
        if (isJump(instruction)) return;
        for (const Operand& source :
             hasResult(instruction) ? operands.subspan(1) : operands.first(1))
            mark(source, wanted_);
    }

    /// Whether anything that is kept lies between a branch and the place where its sides meet.
    bool decidesAnything(int branch) const {
        Marks seen(kept_.size());
        for (std::vector<int> open = successors_[branch]; !open.empty();) {
            const int at = open.back();
            open.pop_back();
            if (at == meetings_[branch] || seen[at]) continue;
            if (kept_[at]) return true;
            seen[at] = true;
            open.insert(open.end(), successors_[at].begin(), successors_[at].end());
        }
        return false;
    }

    const Function& kernel_;
    std::vector<std::vector<int>> successors_;
    std::vector<int> meetings_;
    Marks pointers_;
    Marks wanted_;
    Marks kept_;
};

}  // namespace

std::optional<Function> onlyWhereItStores(Function kernel) {
    // Each of these has an effect or a source that its operands do not show.
    const auto isOpaque = [](const Instruction& instruction) {
        return isOneOf(instruction, {"call", "atom", "red", "trap", "brx", "activemask", "addc",
                                     "subc", "madc"});
    };
    if (kernel.code.size() > longestKernel || std::ranges::any_of(kernel.code, isOpaque))
        return std::nullopt;
    const Slice slice(kernel);
    for (int at = 0; at < std::ssize(kernel.code); ++at) {
        Instruction& instruction = kernel.code[at];
        if (slice.keeps(at)) {
            if (looksBeyondItsThread(instruction)) return std::nullopt;
        } else if (!isJump(instruction)) {
            instruction = {.name = "nop", .line = instruction.line};
        } else if (instruction.guard) {
            const std::string label = "past " + std::to_string(at);
            kernel.labels[label] = slice.meetingAfter(at);
            instruction = {.name = "bra",
                           .operands = {{.kind = Operand::Kind::Name, .name = label}},
                           .line = instruction.line};
        }
    }
    return kernel;
}

}  // namespace gridlens::ptx
