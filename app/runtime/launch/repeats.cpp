#include "app/runtime/launch/repeats.h"

#include <fmt/format.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstring>
#include <utility>

#include "app/ptx/effects.h"
#include "app/runtime/launch/launch_checks.h"

namespace gridlens::runtime {
namespace {

// A launch is worth keeping if it runs for much longer than its memory takes to hash.
constexpr std::int64_t leastStepsToKeep = 1'000'000;
constexpr std::int64_t bytesHashedInStep = 16;
constexpr std::int64_t mostBytesOfLaunch = 16 << 20;
constexpr std::int64_t mostKeptBytes = 48 << 20;
constexpr std::size_t mostKnownLaunches = 4096;
// A kernel whose data changes each time is soon left alone, and tried again now and then.
constexpr std::int64_t mostWaste = 4;
constexpr std::int64_t launchesBetweenTries = 128;

/// Whether the instruction uses these registers only for an address: its own, or its result.
bool usesAsAddress(const ptx::Instruction& instruction, const ptx::RegisterSet& pointers) {
    const ptx::Effects effects = effectsOf(instruction);
    std::vector<int> places;
    for (int at = effects.firstSource(); at < std::ssize(instruction.operands); ++at) {
        if (hasAnyOf(pointers, instruction.operands[at])) places.push_back(at);
    }
    if (places.size() != 1) return places.empty();
    if (effects.memory != ptx::MemoryUse::None)
        return effects.memory == ptx::MemoryUse::Copy || places[0] == effects.firstSource();
    const std::string_view opcode = instruction.opcode();
    if (opcode == "mad") return places[0] == 3;
    return instruction.name.ends_with("64") &&
           instruction.operands[0].kind == ptx::Operand::Kind::Register &&
           (opcode == "add" || opcode == "cvta" || opcode == "mov");
}

/// Whether the kernel would do the same if the memory behind these parameters lay elsewhere.
bool ignoresAddresses(const ptx::Function& kernel, const std::set<int>& parameters) {
    const auto readsOne = [&parameters](const ptx::Instruction& instruction) {
        return std::ranges::any_of(instruction.operands, [&](const ptx::Operand& each) {
            return each.kind == ptx::Operand::Kind::Variable && parameters.contains(each.index);
        });
    };
    const auto pointers = dependentRegisters(kernel, readsOne, /*throughLoads=*/false);
    return std::ranges::all_of(kernel.code, [&](const ptx::Instruction& each) {
        if (!readsOne(each)) return usesAsAddress(each, pointers);
        return each.name == "ld.param.u64" || each.name == "ld.param.b64";
    });
}

/// The same for launches that can differ only in what their memory holds. A loop may allocate its
/// result afresh each time, so a pointer is given by its place in `reached` where that is safe.
std::string keyOf(const Function& function, const LaunchRecord& launch,
                  std::span<Allocation* const> reached) {
    const ptx::Function& kernel = *function.optimised->program.functions.front().source;
    std::map<std::size_t, std::string> pointers;
    std::set<int> parameters;
    std::set<const Allocation*> targets;
    for (std::size_t at = 0; at < launch.arguments.size(); ++at) {
        std::uint64_t address = 0;
        if (launch.arguments[at].size() != sizeof address) continue;
        std::memcpy(&address, launch.arguments[at].data(), sizeof address);
        const auto found = std::ranges::find_if(reached, [address](const Allocation* each) {
            return address - each->region.address < static_cast<std::uint64_t>(each->region.bytes);
        });
        if (found == reached.end()) continue;
        pointers[at] =
            fmt::format("{}+{}", found - reached.begin(), address - (*found)->region.address);
        targets.insert(*found);
        parameters.insert(kernel.parameters[at]);
    }
    const bool canMove = std::ranges::none_of(launch.memory, &ReachedRegion::holdsPointers) &&
                         ignoresAddresses(kernel, parameters);
    std::string key =
        fmt::format("{} {} {}", toText(launch.grid), toText(launch.block), launch.sharedBytes);
    for (std::size_t at = 0; at < launch.arguments.size(); ++at) {
        const auto& bytes = launch.arguments[at];
        key +=
            canMove && pointers.contains(at)
                ? " at " + pointers[at]
                : " is " + std::string(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    }
    // A request's sectors depend on its address.
    constexpr std::uint64_t alignment = 256;
    for (const Allocation* each : reached)
        key += fmt::format(" {}@{}", each->region.bytes,
                           canMove && targets.contains(each) ? each->region.address % alignment
                                                             : each->region.address);
    return key;
}

bool isWorthKeeping(const Function& function, const LaunchRecord& launch,
                    std::span<Allocation* const> reached) {
    std::int64_t bytes = 0;
    for (const Allocation* each : reached) {
        if (each->region.kind == MemoryRegion::Kind::Texture) return false;
        bytes += each->region.bytes;
    }
    return !function.optimised->program.features.any() && launch.device.parent == 0 &&
           stepsOf(function.history, launch) >=
               std::max(leastStepsToKeep, bytes / bytesHashedInStep);
}

bool canBeKept(const RunResult& result) {
    std::int64_t written = 0;
    for (const MemoryWatch::Use& use : result.uses) written += use.written.end - use.written.first;
    const auto isOfValues = [](const Finding& finding) {
        return finding.kind == FindingKind::LostPrecision;
    };
    const auto isWhole = [](const MemoryUse& use) { return use.runs.size() < MemoryUse::mostRuns; };
    return written <= mostBytesOfLaunch && !result.halt && !result.ranTwice &&
           result.printed.empty() && result.stray.count == 0 && !result.misaligned &&
           std::ranges::all_of(result.findings, isOfValues) &&
           std::ranges::all_of(result.footprint, isWhole);
}

}  // namespace

Repeats::Digest Repeats::digestOf(const Allocation& allocation) {
    const XXH128_hash_t hash = XXH3_128bits(allocation.data, allocation.region.bytes);
    return {hash.low64, hash.high64};
}

Repeats::Kept Repeats::keep(std::span<Allocation* const> reached, const Simulate& simulate) {
    std::vector<Digest> before;
    for (const Allocation* each : reached) before.push_back(digestOf(*each));
    Kept kept{.result = simulate(true), .inputs = {before.begin(), before.end()}};
    if (!canBeKept(kept.result)) return kept;
    for (const MemoryUse& use : kept.result.footprint) {
        kept.places.push_back(std::ranges::find(reached, use.allocation) - reached.begin());
        const auto readsIt = [&use](const MemoryUse& other) {
            return other.allocation == use.allocation && other.kind != sim::AccessKind::Write;
        };
        if (std::ranges::none_of(kept.result.footprint, readsIt))
            kept.inputs[kept.places.back()].reset();
        if (!use.writes()) continue;
        for (const ByteRange run : use.runs)
            kept.stored.insert(kept.stored.end(), use.allocation->data + run.first,
                               use.allocation->data + run.end);
    }
    return kept;
}

bool Repeats::Kept::fits(std::span<Allocation* const> reached) const {
    for (std::size_t i = 0; i < places.size(); ++i) {
        const MemoryUse& use = result.footprint[i];
        // Fresh memory may hold the same bytes by chance, and reading it is a finding.
        const auto isDefined = [&](ByteRange run) { return reached[places[i]]->defined.has(run); };
        if (use.kind != sim::AccessKind::Write && !std::ranges::all_of(use.runs, isDefined))
            return false;
    }
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        if (inputs[i] && inputs[i] != digestOf(*reached[i])) return false;
    }
    return true;
}

RunResult Repeats::Kept::replay(std::span<Allocation* const> reached) const {
    RunResult again = result;
    const std::byte* from = stored.data();
    for (std::size_t i = 0; i < places.size(); ++i) {
        MemoryUse& use = again.footprint[i];
        use.allocation = reached[places[i]];
        for (const ByteRange run : use.runs) {
            if (use.kind != sim::AccessKind::Write) use.allocation->noteKernelRead(run);
            if (!use.writes()) continue;
            use.allocation->noteKernelWrite(run);
            std::memcpy(use.allocation->data + run.first, from, run.end - run.first);
            from += run.end - run.first;
        }
    }
    return again;
}

std::int64_t Repeats::Kept::bytes() const {
    std::size_t total = stored.size();
    for (const MemoryUse& use : result.footprint) total += std::span(use.runs).size_bytes();
    return static_cast<std::int64_t>(total);
}

RunResult Repeats::run(const Function& function, const LaunchRecord& launch,
                       std::span<Allocation* const> reached, const Simulate& simulate) {
    if (!isWorthKeeping(function, launch, reached)) return simulate(false);
    if (keptBytes_ > mostKeptBytes || launches_.size() > mostKnownLaunches) {
        launches_.clear();
        keptBytes_ = 0;
    }
    auto& [waste, hasRepeated] = habits_[&function];
    // A kernel that has repeated one launch will probably repeat a new one too.
    Alike& alike =
        launches_.try_emplace({&function, keyOf(function, launch, reached)}, Alike{hasRepeated})
            .first->second;
    if (alike.kept && alike.kept->fits(reached)) {
        waste = 0;
        hasRepeated = true;
        return alike.kept->replay(reached);
    }
    if (alike.kept) keptBytes_ -= std::exchange(alike.kept, std::nullopt)->bytes();
    if (!alike.canBeKept || waste >= mostWaste + function.history.launches / launchesBetweenTries) {
        RunResult result = simulate(false);
        alike.canBeKept = canBeKept(result);
        return result;
    }
    ++waste;
    Kept kept = keep(reached, simulate);
    alike.canBeKept = canBeKept(kept.result);
    if (!alike.canBeKept) return std::move(kept.result);
    keptBytes_ += kept.bytes();
    return alike.kept.emplace(std::move(kept)).result;
}

}  // namespace gridlens::runtime
