#pragma once

#include <memory>

#include "app/message/progress.h"
#include "app/model/host_data.h"
#include "app/ptx/debug_info.h"
#include "app/sim/block_runner.h"

namespace gridlens {

/// A thread's number in the grid: its block's number times the threads in a block, plus its number
/// within the block. Learners take it for the index of the thread's cell, which it seldom is.
enum class ThreadNumber : std::uint32_t { None = 0xffffffffU };

/// A cell's place in its matrix's memory.
enum class ElementIndex : std::int64_t {};

/// Anything that is drawn as cells: a buffer or a shared-memory array.
struct Matrix {
    std::string name;
    ScalarType type;
    Dim3 shape;
    bool isShared = false;
    bool isOutput = false;
    std::int64_t sharedOffset = 0;  ///< Bytes into shared memory, which decide its banks.

    int elementShift() const { return std::countr_zero(static_cast<unsigned>(type.bytes)); }
    /// "C[21]", or for a shared array with rows "tile[2][5]", as the source would index it.
    std::string textOf(ElementIndex index) const;
    Cell cellAt(ElementIndex index) const {
        return shape.at<Cell>(static_cast<std::int64_t>(index));
    }
};

struct MatrixCell {
    int matrix = 0;
    ElementIndex index{};

    auto operator<=>(const MatrixCell&) const = default;
};

/// The debug form keeps the source's order and its mistakes. The optimised one is what a GPU runs.
enum class Form : std::uint8_t { Debug, Optimised };

/// One form of a kernel, decoded. Its launches may share it.
struct Code {
    Code(const Kernel& kernel, Form form);
    /// Of a module that was made from the kernel's. It has no debug information.
    Code(const Kernel& kernel, std::shared_ptr<const ptx::Module> derived);

    sim::Program program;
    ptx::DebugInfo debugInfo;
};

/// A launch made ready for the simulator. It never changes, so threads may share it.
class PreparedLaunch {
public:
    /// With no `data` the matrices are generated, so that any block can run alone at any size.
    PreparedLaunch(const Launch& launch, Form form, HostData* data = nullptr);
    /// Works on `memory`, which has a pointer for each buffer, or is empty.
    PreparedLaunch(Launch launch, std::shared_ptr<const Code> code,
                   std::span<std::byte* const> memory = {});
    PreparedLaunch(const PreparedLaunch&) = delete;
    PreparedLaunch& operator=(const PreparedLaunch&) = delete;

    const Launch& launch() const { return launch_; }
    const std::shared_ptr<const Code>& code() const { return code_; }
    const sim::Program& program() const { return code_->program; }
    const ptx::DebugInfo& debugInfo() const { return code_->debugInfo; }
    const sim::Device& device() const { return device_; }
    /// Whether its blocks see each other's stores.
    bool worksOnMemory() const { return worksOnMemory_; }
    /// The buffers in their order, then the shared arrays.
    const std::vector<Matrix>& matrices() const { return matrices_; }

    /// -1 for memory that is no matrix.
    int matrixOf(const sim::Region* region) const {
        if (region == nullptr) return -1;
        if (region->kind == sim::RegionKind::Allocation) return region->index;
        if (region->kind != sim::RegionKind::Shared) return -1;
        return static_cast<int>(launch_.buffers.size()) + region->index;
    }

    /// As the source spells it.
    std::string nameOf(const sim::Region& region) const;

    ThreadNumber threadNumber(BlockIndex block, std::int64_t withinBlock) const {
        return static_cast<ThreadNumber>(launch_.grid.numberOf(block) * threadsPerBlock_ +
                                         withinBlock);
    }
    std::int64_t blockNumberOf(ThreadNumber thread) const {
        return static_cast<std::uint32_t>(thread) / threadsPerBlock_;
    }
    int withinBlock(ThreadNumber thread) const {
        return static_cast<int>(static_cast<std::uint32_t>(thread) % threadsPerBlock_);
    }
    bool areInOneWarp(ThreadNumber a, ThreadNumber b) const {
        return blockNumberOf(a) == blockNumberOf(b) &&
               withinBlock(a) / warpSize == withinBlock(b) / warpSize;
    }
    BlockIndex blockOf(ThreadNumber thread) const {
        return launch_.grid.at<BlockIndex>(blockNumberOf(thread));
    }
    ThreadIndex threadOf(ThreadNumber thread) const {
        return launch_.block.at<ThreadIndex>(withinBlock(thread));
    }
    /// How many of x, y and z to write out for a thread or a block.
    int axes() const;

    /// Runs one block and returns its warp instructions. A halt ends it quietly: the checks say
    /// why.
    std::int64_t replay(BlockIndex block, std::vector<sim::Observer*> observers,
                        const Progress& progress = {}) const;

private:
    const ptx::SourceVariable* declarationOf(const sim::Region& region) const;
    Matrix sharedMatrix(const sim::Region& region) const;

    Launch launch_;
    std::uint32_t threadsPerBlock_;
    bool worksOnMemory_;
    std::shared_ptr<const Code> code_;
    sim::Device device_;
    std::vector<Matrix> matrices_;
};

using PreparedLaunchPtr = std::shared_ptr<const PreparedLaunch>;

}  // namespace gridlens
