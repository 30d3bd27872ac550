#pragma once

#include "app/sim/decoder.h"

// A function has one set of registers and one place for each variable. A recursive one also gets a
// stack frame for each call, and its registers are saved around its calls.
namespace gridlens::sim {

/// Lays out Program::stack, if the kernel has any recursion. Call it before placing variables.
void planCallStack(Layout& layout);

/// A slot with each lane's address of a variable in its present frame.
Slot addressInFrame(Decoder& decoder, const ptx::Variable& variable, std::int64_t displacement);

/// A slot with the variable's offset in each lane's local memory, `deeper` frames on.
Slot offsetInFrame(Decoder& decoder, const ptx::Variable& variable, int deeper);

// The parts of a call to a recursive function, in their order.

/// Returns what restoreRegisters needs. The op halts the launch if the stack is full.
int keepRegisters(Decoder& decoder);
void changeDepth(Decoder& decoder, int by);
void restoreRegisters(Decoder& decoder, int kept);

}  // namespace gridlens::sim
