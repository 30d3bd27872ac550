#include "app/ptx/local_arrays.h"

#include <algorithm>

#include "app/model/dim3.h"
#include "app/ptx/calls.h"

namespace gridlens::ptx {
namespace {

void addArraysOf(const SourceFunction& function, std::string_view symbol,
                 std::vector<LocalArray>& arrays) {
    for (const SourceVariable& variable : function.variables) {
        const auto home = std::ranges::find(variable.homes, symbol, &VariableLocation::symbol);
        if (home == variable.homes.end()) continue;
        LocalArray array{variable.name, home->offset};
        const SourceType* type = &variable.type;
        for (; type->kind == SourceType::Kind::Array; type = type->parts.data()) {
            array.extents.insert(array.extents.end(), type->extents.begin(), type->extents.end());
            array.holdsFragments = type->isFragment;
        }
        array.cellBytes = type->bytes;
        array.holdsStructs = type->kind == SourceType::Kind::Struct;
        const auto isPositive = [](std::int64_t extent) { return extent > 0; };
        if (!array.extents.empty() && array.cellBytes > 0 &&
            std::ranges::all_of(array.extents, isPositive))
            arrays.push_back(std::move(array));
    }
}

const Variable* localStoreOf(const Function& function) {
    const auto found = std::ranges::find(function.variables, Space::Local, &Variable::space);
    return found == function.variables.end() ? nullptr : &*found;
}

/// Debug code takes an array's address as `add %rd, %SP, start`, and reaches a cell whose index is
/// a constant as `[%SP+offset]`.
void redirect(Function& function, int index) {
    const Variable& array = function.variables[index];
    const auto isFrame = [&function](const Operand& operand) {
        return operand.kind == Operand::Kind::Register &&
               function.registers[operand.index].name == "%SP";
    };
    const auto moveInside = [&](Operand& base, std::int64_t& offset) {
        if (offset < array.storedAt || offset >= array.storedAt + array.bytes) return;
        base.kind = Operand::Kind::Variable;
        base.index = index;
        offset -= array.storedAt;
    };
    for (Instruction& instruction : function.code) {
        auto& operands = instruction.operands;
        const auto frame = std::ranges::find_if(operands, isFrame);
        if (frame == operands.end()) continue;
        if (instruction.opcode() == "ld" || instruction.opcode() == "st") {
            moveInside(*frame, frame->value);
        } else if (instruction.opcode() == "add" &&
                   operands.back().kind == Operand::Kind::Integer) {
            moveInside(*frame, operands.back().value);
        }
    }
}

}  // namespace

std::int64_t LocalArray::bytes() const {
    std::int64_t all = cellBytes;
    for (const std::int64_t extent : extents) all = saturatingProduct(all, extent);
    return all;
}

std::string LocalArray::cellAt(std::int64_t byte) const {
    // Rounds down, so that only the outermost index is ever out of range.
    const auto divide = [](std::int64_t a, std::int64_t b) { return a / b - (a % b < 0); };
    std::int64_t index = divide(byte, cellBytes);
    std::string inner;
    for (std::size_t axis = extents.size() - 1; axis > 0; --axis) {
        const std::int64_t outer = divide(index, extents[axis]);
        inner.insert(0, "[" + std::to_string(index - outer * extents[axis]) + "]");
        index = outer;
    }
    return name + "[" + std::to_string(index) + "]" + inner;
}

std::vector<LocalArray> localArraysIn(const DebugInfo& info, std::string_view symbol) {
    std::vector<LocalArray> arrays;
    for (const auto& [name, function] : info.functions) addArraysOf(function, symbol, arrays);
    return arrays;
}

void separateLocalArrays(Module& module) {
    if (std::ranges::none_of(module.functions, localStoreOf)) return;
    const DebugInfo info = readDebugInfo(module);
    for (Function& function : module.functions) {
        const auto declared = info.functions.find(function.name);
        if (localStoreOf(function) == nullptr || declared == info.functions.end()) continue;
        const Variable store = *localStoreOf(function);
        std::vector<LocalArray> arrays;
        addArraysOf(declared->second, store.name, arrays);
        if (arrays.empty() || recursiveFunctions(module, function).contains(&function)) continue;
        for (const LocalArray& array : arrays) {
            if (array.bytes() > store.bytes - array.offset) continue;
            function.variables.push_back({.name = store.name + "+" + std::to_string(array.offset),
                                          .space = Space::Local,
                                          .bytes = array.bytes(),
                                          .isArray = true,
                                          .storedIn = store.name,
                                          .storedAt = array.offset});
            redirect(function, static_cast<int>(function.variables.size()) - 1);
        }
    }
}

}  // namespace gridlens::ptx
