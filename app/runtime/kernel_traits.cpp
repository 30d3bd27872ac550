#include "app/runtime/kernel_traits.h"

#include "app/ptx/effects.h"

namespace gridlens::runtime {

KernelTraits traitsOf(const sim::Program& program) {
    const auto loads = [](const ptx::Instruction& each) { return effectsOf(each).readsMemory(); };
    KernelTraits traits;
    for (const auto& function : program.functions) {
        const auto loaded = dependentRegisters(*function.source, loads, /*throughLoads=*/true);
        for (const auto& instruction : function.source->code) {
            if ((instruction.guard && hasAnyOf(loaded, *instruction.guard)) ||
                (effectsOf(instruction).memory == ptx::MemoryUse::Store &&
                 hasAnyOf(loaded, instruction.operands.at(0))))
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
