#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/ptx/module.h"

namespace gridlens::sim {

class Warp;
struct FastCode;
struct Op;

/// One bit a lane.
using Mask = std::uint32_t;
constexpr Mask allLanes = 0xffffffffU;

/// A place in a warp's register file.
using Slot = std::uint32_t;
constexpr Slot allTrueSlot = 0;

using Handler = void (*)(Warp& warp, const Op& op, Mask lanes);

/// What an op does to the lanes that run it, beside what its handler computes.
enum class Flow : std::uint8_t {
    Next,
    Poll,  ///< Reads memory that another thread may be about to change.
    Branch,
    Call,
    Return,
    Exit,
    Barrier,
    WarpSync,  ///< Waits for the lanes that in[0] names.
};

/// The part that a memory access can play in a lock or a flag.
enum class Ordering : std::uint8_t {
    Plain,
    Volatile,
    Flag,     ///< A volatile load that decides a branch.
    Relaxed,  ///< An atomic, or a load or a store of a cuda::atomic.
    Swap,     ///< atomicCAS or atomicExch.
    Acquire,
    Release,
    AcquireRelease,
};

/// The larger move that a memory access is a part of.
enum class Transfer : std::uint8_t {
    Plain,
    Fragment,       ///< Of a tensor core's fragment.
    RestOfRequest,  ///< Likewise, but a GPU serves it with the access before, at no more cost.
    AsyncCopy,      ///< The load or the store of a cp.async.
    CopyArrival,    ///< At an mbarrier, which then waits for the thread's copies.
};

/// The ops that FastCode can rewrite.
enum class Role : std::uint8_t {
    Other,
    Load,
    SignedLoad,
    Store,
    Copy,
    Negation,  ///< Of a float or a double that is an operand.
    WideAdd,
    Subscript,  ///< in[1] + (in[0] << immediate).
    SignedSubscript,
};

/// A decoded instruction, or one part of it.
struct Op {
    Handler run = nullptr;
    Flow flow = Flow::Next;
    std::uint8_t count = 1;  ///< Elements in a vector access.
    /// Of a memory access, or of the value in[1] that lanes exchange. 0 for a predicate.
    std::uint8_t elementBytes = 4;
    Ordering ordering = Ordering::Plain;
    Transfer transfer = Transfer::Plain;
    Role role = Role::Other;
    bool sharedAddress = false;   ///< The address is a 32-bit one into shared memory.
    bool usesOtherSlots = false;  ///< Its handler reads or writes more than `in` and `out` name.
    /// For an unguarded op with no control flow, the distance to the next op to run. Else 0.
    std::uint8_t fastStep = 0;
    Slot guard = allTrueSlot;
    Mask guardFlip = 0;
    std::array<Slot, 4> out{};
    std::array<Slot, 5> in{};
    int target = 0;      ///< Where a branch or a call goes.
    int reconverge = 0;  ///< Where the lanes that a branch splits meet again.
    int line = 0;
    std::int64_t immediate = 0;
    Handler inner = nullptr;  ///< What `run` wraps, if it wraps anything.
};

/// The PTX instruction that an op came from.
struct Site {
    int function = 0;     ///< In Program::functions.
    int instruction = 0;  ///< In that function's code, or one past it for its end.
};

enum class RegionKind : std::uint8_t { Allocation, Variable, Constant, Shared, Local, Heap };

/// A variable that the module declares, with its place in the address space.
struct Placed {
    const ptx::Variable* variable = nullptr;
    RegionKind kind = RegionKind::Variable;
    std::uint64_t address = 0;
    std::int64_t storageOffset = 0;  ///< Within a block's shared or a thread's local memory.
};

/// The addresses of variables that are already placed, by their names in the PTX.
using GivenAddresses = std::map<std::string, std::uint64_t>;

/// The call stack for recursive functions. It takes the first
/// `bytes` of a thread's local memory: the saved registers, which have no address, and then the
/// frames of local variables.
struct CallStack {
    struct Kept {
        Slot slot = 0;
        ptx::Type type;
    };

    std::int64_t bytes = 0;
    int deepest = 0;
    Slot depth = 0;              ///< Holds how many calls to recursive functions each lane is in.
    std::int64_t keptBytes = 0;  ///< For each depth.
    std::int64_t frameBytes = 0;
    std::vector<std::vector<Kept>> kept;  ///< For each call.
    std::shared_ptr<const ptx::Variable> frames;
    std::map<const ptx::Variable*, std::int64_t> offsets;  ///< Within a frame.

    /// Where a frame starts in a thread's local memory.
    std::int64_t frameAt(std::int64_t atDepth) const {
        return deepest * keptBytes + atDepth * frameBytes;
    }
};

/// What a kernel uses that reaches beyond one block and the memory of its launch. On real memory,
/// such a kernel's blocks run on one CPU thread, by runResidentBlocks.
struct DeviceFeatures {
    std::optional<int> runtimeLine;  ///< It calls CUDA's device runtime there, as a launch does.
    std::optional<int> clockLine;    ///< It reads the clock there.
    bool heap = false;               ///< It uses memory from malloc or new.
    bool gridSync = false;

    bool any() const { return runtimeLine || clockLine || heap || gridSync; }
};

/// A kernel and the functions that it calls, decoded once and ready for any launch.
struct Program {
    struct Constant {
        Slot slot = 0;
        std::uint64_t bits = 0;
        bool wide = false;
    };

    struct Function {
        const ptx::Function* source = nullptr;
        Slot firstRegister = 0;
    };

    std::shared_ptr<const ptx::Module> module;
    std::vector<Function> functions;  ///< The kernel first.
    std::vector<Op> ops;
    std::vector<Site> sites;  ///< One for each op.
    std::vector<Constant> constants;
    Slot slots = 1;
    std::shared_ptr<const FastCode> fast;

    GivenAddresses givenAddresses;
    std::vector<Placed> variables;
    std::vector<std::int64_t> parameterOffsets;
    std::int64_t parameterBytes = 0;
    std::int64_t sharedBytes = 0;  ///< Static. Dynamic shared memory follows it.
    std::int64_t localBytes = 0;   ///< For each thread.
    CallStack stack;
    DeviceFeatures features;
    bool hasGlobalAtomics = false;
    /// Some do more than add integers and ignore the old value, so their order shows in the result.
    bool atomicsNeedOrder = false;
    bool hasFences = false;
    /// It has fences, or accesses that locks and flags are made of.
    bool hasSignals = false;
    /// For a debug form whose local arrays all become registers once it is optimised.
    bool ignoresLocalAlignment = false;

    const Placed* variableNamed(std::string_view name) const;
};

/// Reads PTX, and does to it what ptxas would. Any of its kernels can then be decoded, with
/// lines in the file of the one that is named.
std::shared_ptr<const ptx::Module> prepare(std::string_view ptxText,
                                           std::string_view kernelName = {});

/// Throws a Failure that names the instruction and its line if the simulator lacks one.
Program decode(std::string_view ptxText, std::string_view kernelName, GivenAddresses given = {});
Program decode(std::shared_ptr<const ptx::Module> prepared, std::string_view kernelName,
               GivenAddresses given = {});

}  // namespace gridlens::sim
