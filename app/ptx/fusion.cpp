#include "app/ptx/fusion.h"

#include <algorithm>
#include <array>
#include <set>

#include "app/ptx/effects.h"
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

/// The places that a branch may lead to. Debug code has many other labels, for its DWARF.
std::set<int> branchTargets(const Function& function) {
    std::set<int> places;
    for (const Instruction& instruction : function.code) {
        if (effectsOf(instruction).control == Control::Branch)
            places.insert(branchTarget(function, instruction));
    }
    return places;
}

bool isPlain(const Instruction& instruction, const std::string& name) {
    return instruction.name == name && !instruction.guard && instruction.operands.size() == 3;
}

/// The registers that hold a kernel's parameter and nothing else.
std::set<int> parameterRegisters(const Function& function) {
    std::set<int> loaded;
    for (const Instruction& instruction : function.code) {
        if (!effectsOf(instruction).hasResult || instruction.operands.size() < 2 ||
            instruction.operands[0].kind != Operand::Kind::Register)
            continue;
        const Operand& from = instruction.operands[1];
        if (function.isKernel && effectsOf(instruction).memory == MemoryUse::LoadParameter &&
            from.kind == Operand::Kind::Variable &&
            std::ranges::count(function.parameters, from.index) > 0) {
            loaded.insert(instruction.operands[0].index);
        } else {
            loaded.erase(instruction.operands[0].index);
        }
    }
    return loaded;
}

/// Which operand of a multiply is a literal or a kernel's parameter, or 0.
int constantFactor(const Instruction& multiply, const std::set<int>& parameters) {
    for (const int place : {2, 1}) {
        const Operand& factor = multiply.operands[place];
        if (factor.kind != Operand::Kind::Register || parameters.contains(factor.index))
            return place;
    }
    return 0;
}

/// ptxas expands an exact division or root into code with branches.
bool endsStraightRun(const Instruction& instruction) {
    constexpr std::array expanded{"div", "rem", "sqrt", "rcp"};
    const Control control = effectsOf(instruction).control;
    const bool approximate = instruction.name.find(".approx") != std::string::npos ||
                             instruction.name.starts_with("div.full");
    return control == Control::Branch || control == Control::Return || control == Control::Call ||
           instruction.name == "rsqrt.approx.f64" ||
           (std::ranges::count(expanded, instruction.opcode()) > 0 && !approximate);
}

/// Whether code runs straight from a multiply to a later place, and leaves its factors alone.
bool keepsFactors(const Function& function, int multiply, int place, const std::set<int>& entries) {
    const auto& factors = function.code[multiply].operands;
    for (int at = multiply; at < place; ++at) {
        const Instruction& next = function.code[at];
        if (entries.contains(at + 1) || endsStraightRun(next)) return false;
        for (const Operand& factor : {factors[1], factors[2]}) {
            if (factor.kind == Operand::Kind::Register && !next.operands.empty() &&
                mentions(next.operands[0], factor.index)) {
                return false;
            }
        }
    }
    return place > multiply;
}

struct Product {
    int multiply = 0;
    int constant = 0;  ///< The constant factor's operand, or 0. It allows fusing at any distance.
    std::vector<int> sums;
};

/// By register: the products that go only to adds and subtracts, all within reach.
std::map<int, Product> fusableProducts(const Function& function) {
    const std::set<int> entries = branchTargets(function);
    const std::set<int> parameters = parameterRegisters(function);
    std::map<int, Product> products;
    for (int at = 0; at < std::ssize(function.code); ++at) {
        const Instruction& next = function.code[at];
        const auto isIt = [&next](const char* name) { return isPlain(next, name); };
        if (std::ranges::any_of(std::array{"mul.f32", "mul.f64", "mul.f16", "mul.f16x2"}, isIt) &&
            next.operands[0].kind == Operand::Kind::Register) {
            products[next.operands[0].index] = {at, constantFactor(next, parameters)};
        }
        if (next.opcode() != "add" && next.opcode() != "sub") continue;
        for (std::size_t place = 1; place < next.operands.size(); ++place) {
            const auto found = products.find(next.operands[place].index);
            if (found == products.end() || next.operands[place].kind != Operand::Kind::Register)
                continue;
            auto& [multiply, constant, sums] = found->second;
            const Instruction& made = function.code[multiply];
            if (isPlain(next, std::string(next.opcode()) + made.name.substr(3)) &&
                (sums.empty() || sums.back() != at) &&
                (constant != 0 || keepsFactors(function, multiply, at, entries))) {
                sums.push_back(at);
            }
        }
    }
    const std::vector<int> counts = countMentions(function);
    std::erase_if(products, [&counts](const auto& entry) {
        return entry.second.sums.empty() ||
               counts[entry.first] != 1 + std::ssize(entry.second.sums);
    });
    return products;
}

void fuse(Function& function, const Product& product) {
    Instruction& multiply = function.code[product.multiply];
    const std::string type = multiply.name.substr(3);
    auto operands = multiply.operands;
    if (product.constant == 1) std::swap(operands[1], operands[2]);
    // The product's register carries the factor that might change on the way.
    const bool carried = product.constant != 0;
    if (carried) multiply = {"mov" + type, {operands[0], operands[1]}, {}, multiply.line};
    for (const int at : product.sums) {
        Instruction& sum = function.code[at];
        const bool productFirst = isRegister(sum.operands[1], operands[0].index);
        Operand factor = operands[carried ? 0 : 1];
        Operand addend = sum.operands[productFirst ? 2 : 1];
        if (sum.opcode() == "sub") (productFirst ? addend : factor).negated = true;
        sum.name = "fma.rn" + type;
        sum.operands = {sum.operands[0], factor, operands[2], addend};
    }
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
    const auto products = fusableProducts(function);
    // Of two products in one sum, the one with fewer uses is fused, or else the first. The other
    // must then be worked out, and is fused nowhere.
    std::set<int> beaten;
    for (const auto& [index, product] : products) {
        for (const int at : product.sums) {
            const auto& operands = function.code[at].operands;
            const auto rival = products.find(operands[2].index);
            if (!isRegister(operands[1], index) || rival == products.end() ||
                !isRegister(operands[2], rival->first)) {
                continue;
            }
            beaten.insert(rival->second.sums.size() < product.sums.size() ? index : rival->first);
        }
    }
    for (const auto& [index, product] : products) {
        if (!beaten.contains(index)) fuse(function, product);
    }
}

}  // namespace gridlens::ptx
