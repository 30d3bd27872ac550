#include "app/compiler/variables.h"

#include <algorithm>
#include <set>

#include "app/compiler/binding.h"

namespace gridlens {
namespace {

/// The symbols that a function names, and those of the functions that it calls.
void addSymbols(std::span<const ptx::Operand> operands, const ptx::Module& module,
                std::set<std::string>& symbols);

void addSymbols(const ptx::Function& function, const ptx::Module& module,
                std::set<std::string>& symbols) {
    for (const ptx::Instruction& instruction : function.code)
        addSymbols(instruction.operands, module, symbols);
}

void addSymbols(std::span<const ptx::Operand> operands, const ptx::Module& module,
                std::set<std::string>& symbols) {
    for (const ptx::Operand& operand : operands) {
        if (operand.kind != ptx::Operand::Kind::Name || !symbols.insert(operand.name).second)
            continue;
        if (const ptx::Function* called = module.function(operand.name))
            addSymbols(*called, module, symbols);
    }
}

Dim3 shapeOfVariable(const ptx::SourceType& type, std::int64_t cells) {
    std::int64_t rows = 1;
    const ptx::SourceType* array = &type;
    std::vector<std::int64_t> extents;
    for (; array->kind == ptx::SourceType::Kind::Array; array = array->parts.data())
        extents.insert(extents.end(), array->extents.begin(), array->extents.end());
    for (std::size_t axis = 0; axis + 1 < extents.size(); ++axis) rows *= extents[axis];
    return rows > 0 && cells % rows == 0 ? Dim3{cells / rows, rows} : Dim3{cells};
}

}  // namespace

std::vector<Buffer> variablesUsedBy(const ptx::Function& kernel, const ptx::Module& module,
                                    const ptx::DebugInfo& info) {
    std::set<std::string> used;
    addSymbols(kernel, module, used);
    std::vector<Buffer> buffers;
    for (const ptx::SourceVariable& declared : info.globals) {
        const auto type = cellTypeOf(declared.type);
        if (!type || declared.homes.empty() || !used.contains(declared.homes.front().symbol))
            continue;
        const auto variable = std::ranges::find(module.variables, declared.homes.front().symbol,
                                                &ptx::Variable::name);
        if (variable == module.variables.end() || variable->space == ptx::Space::Shared ||
            variable->bytes == 0)
            continue;

        Buffer& buffer = buffers.emplace_back(
            Buffer{.name = declared.name,
                   .type = *type,
                   .shape = shapeOfVariable(declared.type, variable->bytes / type->bytes),
                   .recorded = ProgramMemory{.symbol = variable->name}});
        if (const auto& initial = variable->initial.bytes; !initial.empty()) {
            const auto bytes = std::make_shared<std::vector<std::uint8_t>>(initial);
            buffer.recorded->stored = {bytes, reinterpret_cast<const std::byte*>(bytes->data())};
            buffer.recorded->storedBytes = std::ssize(*bytes);
        } else if (variable->space == ptx::Space::Const) {
            // As a filter, this takes the mean.
            buffer.fill.constant = type->isFloat() ? 1.0 / static_cast<double>(buffer.cells()) : 1;
        }
    }
    return buffers;
}

}  // namespace gridlens
