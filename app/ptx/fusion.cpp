#include "app/ptx/fusion.h"

#include <algorithm>
#include <set>

#include "app/ptx/flow_graph.h"

namespace gridlens::ptx {
namespace {

bool isRegister(const Operand& operand, int index) {
    return operand.kind == Operand::Kind::Register && operand.index == index;
}

bool mentions(const Operand& operand, int index) {
    return isRegister(operand, index) ||
           std::ranges::any_of(operand.items,
                               [index](const Operand& item) { return isRegister(item, index); });
}

std::vector<int> countMentions(const Function& function) {
    std::vector<int> counts(function.registers.size());
    const auto count = [&counts](const Operand& operand) {
        if (operand.kind == Operand::Kind::Register) ++counts[operand.index];
    };
    for (const auto& instruction : function.code) {
        for (const auto& operand : instruction.operands) {
            count(operand);
            std::ranges::for_each(operand.items, count);
        }
    }
    return counts;
}

/// The places that a branch may lead to. Debug code labels many others, for its variables' homes.
std::set<int> branchTargets(const Function& function) {
    std::set<int> places;
    for (const Instruction& instruction : function.code) {
        if (instruction.opcode() == "bra") places.insert(branchTarget(function, instruction));
    }
    return places;
}

bool isPlain(const Instruction& instruction, const std::string& name) {
    return instruction.name == name && !instruction.guard && instruction.operands.size() == 3;
}

/// The add or subtract that takes a product, in the same straight run of code and with the factors
/// unchanged on the way.
Instruction* consumerOf(Function& function, std::size_t at, const std::set<int>& entries) {
    const Instruction& multiply = function.code[at];
    const std::string suffix = multiply.name.substr(3);
    const int product = multiply.operands[0].index;
    while (++at < function.code.size() && !entries.contains(static_cast<int>(at))) {
        Instruction& next = function.code[at];
        if (next.operands.empty()) continue;
        if ((isPlain(next, "add" + suffix) || isPlain(next, "sub" + suffix)) &&
            (isRegister(next.operands[1], product) || isRegister(next.operands[2], product))) {
            return &next;
        }
        for (const auto& factor : {multiply.operands[1], multiply.operands[2]}) {
            const bool changed =
                factor.kind == Operand::Kind::Register && mentions(next.operands[0], factor.index);
            if (changed) return nullptr;
        }
    }
    return nullptr;
}

}  // namespace

void fuseSubscripts(Function& function) {
    const std::vector<int> counts = countMentions(function);
    const std::set<int> entries = branchTargets(function);
    const auto feedsOnly = [&counts](const Instruction& from, const Instruction& to, int operand) {
        const Operand& result = from.operands[0];
        return result.kind == Operand::Kind::Register && counts[result.index] == 2 &&
               isRegister(to.operands[operand], result.index) && from.line == to.line;
    };
    for (int at = 0; at + 1 < std::ssize(function.code); ++at) {
        Instruction& product = function.code[at];
        Instruction& sum = function.code[at + 1];
        if (!isPlain(product, "mul.lo.s32") || !isPlain(sum, "add.s32") || entries.contains(at + 1))
            continue;
        const bool productFirst = feedsOnly(product, sum, 1);
        if (!productFirst && !feedsOnly(product, sum, 2)) continue;
        sum.name = "mad.lo.s32";
        sum.operands = {sum.operands[0], product.operands[1], product.operands[2],
                        sum.operands[productFirst ? 2 : 1]};
        product = {.name = "nop", .line = sum.line};
    }
    for (int at = 0; at + 2 < std::ssize(function.code); ++at) {
        Instruction& widen = function.code[at];
        Instruction& shift = function.code[at + 1];
        Instruction& sum = function.code[at + 2];
        if ((widen.name != "cvt.s64.s32" && widen.name != "cvt.u64.u32") || widen.guard ||
            widen.operands.size() != 2 || !isPlain(shift, "shl.b64") || !isPlain(sum, "add.s64") ||
            entries.contains(at + 1) || entries.contains(at + 2)) {
            continue;
        }
        const Operand& by = shift.operands[2];
        if (!feedsOnly(widen, shift, 1) || !feedsOnly(shift, sum, 2) ||
            by.kind != Operand::Kind::Integer || by.value < 0 || by.value > 30) {
            continue;
        }
        sum.name = widen.name.ends_with("s32") ? "mad.wide.s32" : "mad.wide.u32";
        sum.operands = {
            sum.operands[0], widen.operands[1], {.value = 1 << by.value}, sum.operands[1]};
        widen = shift = {.name = "nop", .line = sum.line};
    }
}

void fuseMultiplies(Function& function) {
    const std::vector<int> counts = countMentions(function);
    const std::set<int> entries = branchTargets(function);

    for (std::size_t at = 0; at < function.code.size(); ++at) {
        const Instruction& multiply = function.code[at];
        if (!isPlain(multiply, "mul.f32") && !isPlain(multiply, "mul.f64")) continue;
        const Operand& product = multiply.operands[0];
        if (product.kind != Operand::Kind::Register || counts[product.index] != 2) continue;
        Instruction* sum = consumerOf(function, at, entries);
        if (sum == nullptr) continue;

        const bool productFirst = isRegister(sum->operands[1], product.index);
        Operand factor = multiply.operands[1];
        Operand addend = sum->operands[productFirst ? 2 : 1];
        if (sum->opcode() == "sub") (productFirst ? addend : factor).negated = true;
        sum->name = "fma.rn" + multiply.name.substr(3);
        sum->operands = {sum->operands[0], factor, multiply.operands[2], addend};
    }
}

}  // namespace gridlens::ptx
