#pragma once

#include <functional>

#include "app/ptx/module.h"

namespace gridlens::ptx {

/// A Copy reads through its second operand, and writes to shared memory through its first.
enum class MemoryUse : std::uint8_t { None, LoadParameter, Load, Store, Atomic, Copy };
enum class Control : std::uint8_t { Next, Branch, Return, Exit, Call, Trap };

/// What an instruction reads, writes and orders. It reads every operand but its result.
struct Effects {
    bool hasResult = false;  ///< It writes its first operand.
    MemoryUse memory = MemoryUse::None;
    Control control = Control::Next;
    bool crossesThreads = false;  ///< It exchanges values with other threads, or orders them.
    bool hasHiddenState = false;  ///< It uses more than its operands, such as the carry flag.
    bool isKnown = true;          ///< If not, it may read or write through any operand.

    /// The place of the first operand that it reads. For a memory access, that is the address.
    int firstSource() const { return hasResult ? 1 : 0; }
    bool readsMemory() const { return memory == MemoryUse::Load || memory == MemoryUse::Atomic; }
};

Effects effectsOf(const Instruction& instruction);

/// A flag for each of a function's registers. An operand stands for all the registers it names.
using RegisterSet = std::vector<bool>;
bool hasAnyOf(const RegisterSet& registers, const Operand& operand);
void insert(RegisterSet& registers, const Operand& operand);

/// The results of the instructions that `isOrigin` accepts, and all that is computed from them.
/// With `throughLoads`, a value loaded from such an address, or from another thread, counts too.
RegisterSet dependentRegisters(const Function& function,
                               const std::function<bool(const Instruction&)>& isOrigin,
                               bool throughLoads);

}  // namespace gridlens::ptx
