#pragma once

#include <map>
#include <set>

#include "app/sim/program.h"

namespace gridlens::sim {

/// Takes room for a variable from the end of some storage, and returns its offset.
std::int64_t append(std::int64_t& used, const ptx::Variable& variable);

/// Throws a Failure if CUDA gives no thread that much local memory.
void requireLocalBytes(std::int64_t bytes);

/// Hands out a program's register slots and addresses as the decoder comes to need them.
class Layout {
public:
    explicit Layout(Program& program) : program_(program) {}

    Program& program() const { return program_; }

    Slot newSlots(std::size_t count = 1);
    Slot constant(std::uint64_t bits, bool wide);

    /// The function's place in Program::functions. A new one joins the end, to be decoded in turn.
    int functionIndex(const ptx::Function& function);
    /// The register that holds each lane's return address for a function.
    Slot returnSlot(int function) const;

    /// The flag that add.cc and similar instructions set, as 0 or 1 in each lane.
    Slot carrySlot();

    /// A scalar that is passed to or from a function lives in a register.
    Slot parameterSlot(const ptx::Variable& variable);
    /// Where a kernel's parameter starts among the parameters, or -1 for any other variable.
    std::int64_t kernelParameterOffset(const ptx::Variable& variable) const;
    /// In the generic address space.
    Placed place(const ptx::Variable& variable);
    /// Call it after decoding. It places dynamic shared memory after the static.
    void finish();

    /// The recursive functions that the kernel can reach. Their variables are in Program::stack.
    std::set<const ptx::Function*> recursive;

private:
    void placeKernelParameters(const ptx::Function& kernel);

    Program& program_;
    Slot carry_ = 0;
    std::map<std::pair<std::uint64_t, bool>, Slot> constants_;
    std::map<const ptx::Variable*, Slot> parameterSlots_;
    std::map<const ptx::Variable*, std::int64_t> kernelParameters_;
};

}  // namespace gridlens::sim
