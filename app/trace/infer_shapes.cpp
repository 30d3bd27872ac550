#include <algorithm>
#include <set>

#include "app/trace/recorded_kernel.h"

namespace gridlens {
namespace {

constexpr std::int64_t stepsForSample = 200'000;
constexpr std::size_t mostAccessesKept = 64;

/// Where thread 0 of a block and its three neighbours go in each matrix, in bytes.
class Sample : public sim::Observer {
public:
    struct Seen {
        std::array<std::vector<std::int64_t>, 4> offsets;
        int narrowest = sim::widestAccess;
        bool written = false;
    };

    explicit Sample(const Launch& launch) : seen(launch.buffers.size()) {
        const Dim3 block = launch.block;
        threads_ = {block.x > 1 ? 1 : -1, block.y > 1 ? block.x : -1,
                    block.z > 1 ? block.x * block.y : -1, 0};
    }

    void onAccess(const sim::Access& access) override {
        if (access.lanes == 0 || access.region->kind != sim::RegionKind::Allocation) return;
        Seen& matrix = seen[access.region->index];
        matrix.narrowest = std::min(matrix.narrowest, access.bytes);
        matrix.written = matrix.written || access.writes();
        for (std::size_t i = 0; i < threads_.size(); ++i) {
            const std::int64_t lane = threads_[i] - std::int64_t{access.warp} * warpSize;
            if (lane >= 0 && lane < warpSize &&
                sim::hasLane(access.lanes, static_cast<int>(lane)) &&
                matrix.offsets[i].size() < mostAccessesKept)
                matrix.offsets[i].push_back(access.offsets[lane]);
        }
    }

    std::vector<Seen> seen;

private:
    std::array<std::int64_t, 4> threads_{};
};

/// In cells, and only those that could be a row or a slice.
struct Strides {
    std::set<std::int64_t> ofThreads;
    std::set<std::int64_t> ofLoops;
};

/// `samples` are a block's three neighbours, and then the block.
Strides stridesOf(const Launch& launch, const std::vector<Sample>& samples, int index) {
    const Buffer& buffer = launch.buffers[index];
    Strides strides;
    const auto add = [&buffer](std::set<std::int64_t>& to, std::int64_t bytes) {
        const std::int64_t cells = std::abs(bytes) / buffer.type.bytes;
        if (cells > 1 && cells < buffer.cells() && buffer.cells() % cells == 0) to.insert(cells);
    };
    const auto& own = samples.back().seen[index].offsets;
    if (own.back().empty()) return strides;
    for (int axis = 0; axis < 3; ++axis) {
        const auto& next =
            launch.block[axis] > 1 ? own[axis] : samples[axis].seen[index].offsets.back();
        if (!next.empty())
            add(strides.ofThreads,
                next.back() - own.back()[std::min(next.size(), own.back().size()) - 1]);
        // A block's step is a row length only if each block takes one row.
        const auto& beside = samples[axis].seen[index].offsets.back();
        if (!beside.empty()) add(strides.ofLoops, beside.front() - own.back().front());
    }
    for (std::size_t i = 1; i < own.back().size(); ++i)
        add(strides.ofLoops, own.back()[i] - own.back()[i - 1]);
    return strides;
}

struct Length {
    std::int64_t cells = 0;
    int axis = -1;  ///< The axis that its name suggests.
};

std::vector<Length> lengthsIn(const Launch& launch) {
    std::vector<Length> lengths;
    for (const Argument& argument : launch.arguments) {
        const double value = argument.type.valueOf(argument.bits);
        if (argument.isPointer() || argument.type.isFloat() || value < 2 ||
            value > maxCellsPerMatrix)
            continue;
        std::string name = argument.name.substr(argument.name.rfind('.') + 1);
        for (char& letter : name) letter = static_cast<char>(std::tolower(letter & 0x7f));
        const auto has = [&name](const char* part) { return name.find(part) != std::string::npos; };
        const bool isWidth = has("wid") || has("col") || name.ends_with('x') || name == "w";
        const bool isHeight = has("hei") || has("row") || name.ends_with('y') || name == "h";
        lengths.push_back({static_cast<std::int64_t>(value), isWidth ? 0 : isHeight ? 1 : -1});
    }
    return lengths;
}

/// For a flat index, two arguments whose product is the matrix. Rows usually come first.
std::int64_t widthFromArguments(const std::vector<Length>& lengths, std::int64_t cells) {
    std::int64_t width = 0;
    for (const Length& across : lengths) {
        for (const Length& down : lengths) {
            if (across.cells * down.cells != cells || across.axis == 1) continue;
            if (across.axis == 0) return across.cells;
            width = across.cells;
        }
    }
    return width;
}

Dim3 shapeFrom(const Launch& launch, std::int64_t cells, const Strides& strides) {
    const auto lengths = lengthsIn(launch);
    const int axes = std::max(launch.grid.axes(), launch.block.axes());
    const auto& threads = strides.ofThreads;
    if (axes == 3 && threads.size() >= 2) {
        const std::int64_t slice = *threads.rbegin();
        const std::int64_t row = *std::next(threads.rbegin());
        if (slice % row == 0) return {row, slice / row, cells / slice};
    }
    std::int64_t width = 0;
    for (const auto* found : {&strides.ofLoops, &threads}) {
        for (const std::int64_t stride : *found) {
            if (std::ranges::count(lengths, stride, &Length::cells) > 0)
                width = std::max(width, stride);
        }
    }
    // In a 1D launch, a stride that equals no argument is usually a struct's size or a grid stride.
    if (!threads.empty() && (axes > 1 ? width < 5 : width == 0 && *threads.rbegin() > 4))
        width = *threads.rbegin();
    if (width == 0) width = widthFromArguments(lengths, cells);
    if (width == 0 && axes > 1 && !strides.ofLoops.empty()) width = *strides.ofLoops.rbegin();
    return width == 0 ? Dim3{cells} : Dim3{width, cells / width};
}

}  // namespace

void inferShapes(Kernel& kernel, const Scene& scene, const std::shared_ptr<const Code>& debug) {
    Launch launch = resolve(scene);
    launch.stepBudget = stepsForSample;
    const PreparedLaunch prepared(launch, debug);
    // Away from the edges if possible, since a stencil's guard stops the threads there.
    const Dim3 grid = launch.grid;
    const BlockIndex base{grid.x > 2 ? 1 : 0, grid.y > 2 ? 1 : 0, grid.z > 2 ? 1 : 0};
    const std::array<BlockIndex, 4> blocks{{{base.x + 1, base.y, base.z},
                                            {base.x, base.y + 1, base.z},
                                            {base.x, base.y, base.z + 1},
                                            base}};
    std::vector<Sample> samples(blocks.size(), Sample(launch));
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        if (grid.contains(blocks[i])) prepared.replay(blocks[i], {&samples[i]});
    }
    const Buffer* largest = nullptr;
    for (int index = 0; index < std::ssize(kernel.memory); ++index) {
        Buffer& buffer = kernel.memory[index];
        for (const Sample& sample : samples) {
            const Sample::Seen& seen = sample.seen[index];
            buffer.output = buffer.output || seen.written;
            if (seen.narrowest >= buffer.type.bytes) continue;
            buffer.shape.x *= buffer.type.bytes / seen.narrowest;
            buffer.type = {ScalarType::Kind::Unsigned, seen.narrowest};
        }
        launch.buffers[index] = buffer;
        if (buffer.shape.axes() == 1)
            buffer.shape = shapeFrom(launch, buffer.cells(), stridesOf(launch, samples, index));
        const auto rank = [](const Buffer& one) { return std::pair(one.output, one.cells()); };
        if (largest == nullptr || rank(buffer) > rank(*largest)) largest = &buffer;
    }
    if (largest == nullptr) return;
    kernel.recipe.size = largest->shape;
    kernel.recipe.timingSizes = {largest->shape};
    kernel.recipe.axes = std::max(kernel.recipe.axes, largest->shape.axes());
}

}  // namespace gridlens
