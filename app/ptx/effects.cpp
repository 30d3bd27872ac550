#include "app/ptx/effects.h"

#include <algorithm>
#include <array>
#include <functional>
#include <sstream>

namespace gridlens::ptx {
namespace {

/// Every opcode that the simulator decodes must be here, and a test checks that.
constexpr auto effectsTable = std::to_array<std::pair<const char*, Effects>>({
    {"abs add and bfe bfi bfind bmsk brev clz cnot copysign cos cvt cvta div dp2a dp4a ex2 fma fns "
     "isspacep lg2 lop3 mad mad24 max min mov mul mul24 neg not or popc prmt rcp rem rsqrt sad "
     "selp set setp shf shl shr sin slct sqrt sub tanh testp vabsdiff2 vabsdiff4 xor",
     {.hasResult = true}},
    {"addc subc madc activemask", {.hasResult = true, .hasHiddenState = true}},
    {"ld ldu suld tex tld4", {.hasResult = true, .memory = MemoryUse::Load}},
    {"st sust", {.memory = MemoryUse::Store}},
    {"atom", {.hasResult = true, .memory = MemoryUse::Atomic}},
    {"red", {.memory = MemoryUse::Atomic}},
    {"ldmatrix wmma.load", {.hasResult = true, .memory = MemoryUse::Load, .crossesThreads = true}},
    {"stmatrix wmma.store", {.memory = MemoryUse::Store}},
    {"cp", {.memory = MemoryUse::Copy}},
    {"mbarrier.init mbarrier.inval", {.crossesThreads = true}},
    {"mbarrier", {.hasResult = true, .crossesThreads = true}},
    {"shfl vote match redux mma wmma movmatrix", {.hasResult = true, .crossesThreads = true}},
    {"bar barrier membar fence", {.crossesThreads = true}},
    {"bra", {.control = Control::Branch}},
    {"ret", {.control = Control::Return}},
    {"exit", {.control = Control::Exit}},
    {"call", {.control = Control::Call, .hasHiddenState = true}},
    {"trap", {.control = Control::Trap, .hasHiddenState = true}},
    {"nop nanosleep prefetch", {}},
});

}  // namespace

Effects effectsOf(const Instruction& instruction) {
    static const auto byOpcode = [] {
        std::map<std::string, Effects, std::less<>> all;
        for (const auto& [opcodes, effects] : effectsTable) {
            std::istringstream words(opcodes);
            for (std::string opcode; words >> opcode;) all[opcode] = effects;
        }
        return all;
    }();
    // A row may name the opcode with its first modifier.
    const std::string_view name = instruction.name;
    auto row = byOpcode.find(name.substr(0, name.find('.', instruction.opcode().size() + 1)));
    if (row == byOpcode.end()) row = byOpcode.find(instruction.opcode());
    if (row == byOpcode.end()) return {.hasResult = true, .hasHiddenState = true, .isKnown = false};
    Effects effects = row->second;
    if (instruction.name.starts_with("ld.param")) effects.memory = MemoryUse::LoadParameter;
    // bar.red is __syncthreads_count, _and or _or.
    if (effects.crossesThreads && instruction.name.find(".red") != std::string::npos)
        effects.hasResult = true;
    return effects;
}

bool hasAnyOf(const RegisterSet& registers, const Operand& operand) {
    if (operand.kind == Operand::Kind::Register) return registers[operand.index];
    return std::ranges::any_of(operand.items, std::bind_front(hasAnyOf, std::cref(registers)));
}

void insert(RegisterSet& registers, const Operand& operand) {
    if (operand.kind == Operand::Kind::Register) registers[operand.index] = true;
    for (const Operand& item : operand.items) insert(registers, item);
}

RegisterSet dependentRegisters(const Function& function,
                               const std::function<bool(const Instruction&)>& isOrigin,
                               bool throughLoads) {
    RegisterSet found(function.registers.size());
    const auto isFound = std::bind_front(hasAnyOf, std::cref(found));
    for (RegisterSet before; before != found;) {
        before = found;
        for (const Instruction& instruction : function.code) {
            const Effects effects = effectsOf(instruction);
            const auto& operands = instruction.operands;
            if (!effects.hasResult || operands.empty()) continue;
            if (!throughLoads && (effects.readsMemory() || effects.crossesThreads)) continue;
            if (isOrigin(instruction) || std::any_of(operands.begin() + 1, operands.end(), isFound))
                insert(found, operands.front());
        }
    }
    return found;
}

}  // namespace gridlens::ptx
