#include "app/runtime/kernel_traits.h"

#include <algorithm>

namespace gridlens::runtime {
namespace {

/// The registers whose values may come from memory.
class Loaded {
public:
    explicit Loaded(const ptx::Function& function) : registers_(function.registers.size()) {
        for (bool grew = true; grew;) {
            grew = false;
            for (const auto& instruction : function.code) {
                const auto opcode = instruction.opcode();
                const auto& operands = instruction.operands;
                if (operands.empty() || opcode == "st") continue;
                const bool loads = opcode == "atom" ||
                                   (opcode == "ld" && !instruction.name.starts_with("ld.param"));
                if (loads || std::any_of(operands.begin() + 1, operands.end(), std::ref(*this)))
                    grew = add(operands.front()) || grew;
            }
        }
    }

    bool operator()(const ptx::Operand& operand) const {
        if (operand.kind == ptx::Operand::Kind::Register) return registers_[operand.index];
        return std::ranges::any_of(operand.items, std::ref(*this));
    }

private:
    bool add(const ptx::Operand& operand) {
        bool grew = operand.kind == ptx::Operand::Kind::Register && !registers_[operand.index];
        if (grew) registers_[operand.index] = true;
        for (const auto& item : operand.items) grew = add(item) || grew;
        return grew;
    }

    std::vector<bool> registers_;
};

}  // namespace

KernelTraits traitsOf(const sim::Program& program) {
    KernelTraits traits;
    for (const auto& function : program.functions) {
        const Loaded isLoaded(*function.source);
        for (const auto& instruction : function.source->code) {
            if ((instruction.guard && isLoaded(*instruction.guard)) ||
                (instruction.opcode() == "st" && isLoaded(instruction.operands.at(0))))
                traits.storesDependOnData = true;
            for (const auto& operand : instruction.operands) {
                const std::string& name = operand.name;
                if (name.starts_with("%tid.")) traits.readsThreadIndex.at(name.back() - 'x') = true;
                if (name.starts_with("%ctaid."))
                    traits.readsBlockIndex.at(name.back() - 'x') = true;
                if (name.starts_with("%nctaid.")) traits.readsGridSize = true;
            }
        }
    }
    return traits;
}

}  // namespace gridlens::runtime
