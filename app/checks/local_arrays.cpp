#include "app/checks/local_arrays.h"

#include <algorithm>
#include <set>

namespace gridlens {
namespace {

struct LocalArray {
    std::string name;
    std::int64_t offset = 0;
    std::int64_t cellBytes = 0;
    std::vector<std::int64_t> extents;  ///< Outermost first.

    /// Rounds down, so that only the outermost index is ever out of range.
    std::string cellAt(std::int64_t byte) const {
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

    std::int64_t bytes() const {
        std::int64_t all = cellBytes;
        for (const std::int64_t extent : extents) all = saturatingProduct(all, extent);
        return all;
    }
};

std::optional<LocalArray> arrayOf(const ptx::SourceVariable& variable, const sim::Region& region) {
    const auto home =
        std::ranges::find(variable.homes, region.name, &ptx::VariableLocation::symbol);
    if (home == variable.homes.end()) return std::nullopt;
    LocalArray array{variable.name, home->offset};
    const ptx::SourceType* type = &variable.type;
    for (; type->kind == ptx::SourceType::Kind::Array; type = type->parts.data())
        array.extents.insert(array.extents.end(), type->extents.begin(), type->extents.end());
    array.cellBytes = type->bytes;
    return !array.extents.empty() && array.bytes() > 0 ? std::optional(array) : std::nullopt;
}

/// Where the arrays start that a line indexes: debug code adds that to %SP each time. None if the
/// line names the `stray` byte itself, since a constant index does not say whose it is.
std::set<std::int64_t> startsOnLine(const ptx::Function& function, int line, std::int64_t stray) {
    std::set<std::int64_t> starts;
    for (const ptx::Instruction& instruction : function.code) {
        if (instruction.line != line) continue;
        for (const ptx::Operand& operand : instruction.operands) {
            if (operand.kind != ptx::Operand::Kind::Register ||
                function.registers[operand.index].name != "%SP")
                continue;
            if (instruction.opcode() == "add")
                starts.insert(instruction.operands.back().value);
            else if (operand.value == stray)
                return {};
        }
    }
    return starts;
}

}  // namespace

LocalOverrun localOverrunAt(const PreparedLaunch& prepared, const sim::Region& region,
                            std::int64_t offset, int line) {
    for (const auto& [name, function] : prepared.debugInfo().functions) {
        std::vector<LocalArray> arrays;
        for (const ptx::SourceVariable& variable : function.variables) {
            if (auto array = arrayOf(variable, region)) arrays.push_back(std::move(*array));
        }
        const ptx::Function* code = prepared.program().module->function(name);
        if (arrays.size() > 1 && code != nullptr) {
            const auto starts = startsOnLine(*code, line, offset);
            std::erase_if(arrays,
                          [&](const LocalArray& each) { return !starts.contains(each.offset); });
        }
        if (arrays.size() != 1) continue;
        const LocalArray& array = arrays.front();
        return {array.cellAt(offset - array.offset), array.cellAt(0),
                array.cellAt(array.bytes() - 1)};
    }
    return {};
}

}  // namespace gridlens
