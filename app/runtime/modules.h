#pragma once

#include <deque>
#include <set>

#include "app/native/compiler.h"
#include "app/runtime/device_heap.h"

namespace gridlens::runtime {

/// One compiled file's device code. It is read when it is first needed.
struct Unit {
    int number = 0;
    bool isLoaded = false;
    std::string optimisedPtx;
    std::string debugPtx;
    std::vector<std::string> kernels;
    std::map<std::string, Allocation*> variables;  ///< By their names in the PTX.
};

/// How much checking a kernel's launches have had, and what it showed.
struct CheckHistory {
    std::int64_t launches = 0;
    std::int64_t checks = 0;
    std::int64_t stepsSpent = 0;
    std::int64_t stepsPerBlock = 0;
    std::int64_t stepsCounted = 0;
    /// By a hash of a launch's shape and arguments: whether a check showed that its blocks can run
    /// in any order, whatever the data.
    std::map<std::size_t, bool> seen;
    std::map<std::size_t, std::vector<ByteRange>> stores;  ///< By the same hash.
    std::set<std::size_t> writtenBuffers;
    /// What a check has said, by the launch's site and the finding's line, kind and severity.
    std::map<std::tuple<int, int, FindingKind, bool>, Message> descriptions;
    bool needsOrder = false;  ///< A launch halted, or one of its blocks depended on another.
};

/// A kernel, decoded once for all its launches.
struct Function {
    Unit* unit = nullptr;
    std::string entry;
    std::string name;  ///< As the source has it. It is known once the kernel is decoded.
    std::int64_t mostSharedBytes = maxSharedBytesPerBlock;

    std::shared_ptr<Kernel> kernel;  ///< Bound afresh for each launch.
    std::shared_ptr<const Code> optimised;
    std::shared_ptr<const Code> debug;   ///< Null for a library's, or if it cannot be run.
    std::vector<Allocation*> variables;  ///< The __device__ and __constant__ variables it uses.
    std::int64_t mostThreads = maxThreadsPerBlock;
    bool followsPointers = false;  ///< One of its parameters leads to pointers in memory.
    CheckHistory history;
    std::shared_ptr<native::LazyCompiler> compiler = std::make_shared<native::LazyCompiler>();

    const ptx::DebugInfo& debugInfo() const { return (debug ? debug : optimised)->debugInfo; }
};

/// What nvcc's start-up code registers.
class Modules {
public:
    explicit Modules(DeviceHeap& heap) : heap_(heap) {}

    /// Files register in the order that they were linked.
    Unit& addUnit();
    void addFunction(Unit& unit, const void* stub, std::string entry);
    void addVariable(Unit& unit, const void* shadow, std::string symbol);
    /// Returns its address.
    void* addManagedVariable(Unit& unit, const std::string& symbol);

    /// Null for an address that is no kernel's.
    Function* function(const void* stub);
    /// The kernel that has this address in the unit's device code. Null if there is none.
    Function* kernelAt(Unit& unit, std::uint64_t address);
    /// Throws a Failure if the simulator cannot run it.
    void decode(Function& function);
    /// Null for an address that is no variable's.
    Allocation* variable(const void* shadow);
    /// Gives every variable its first value again.
    void resetVariables();

private:
    void load(Unit& unit);

    DeviceHeap& heap_;
    std::deque<Unit> units_;
    std::map<const void*, Function> functions_;
    std::deque<Function> childKernels_;  ///< Those that only kernels launch have no stub.
    std::map<const void*, std::pair<Unit*, std::string>> shadows_;
};

}  // namespace gridlens::runtime
