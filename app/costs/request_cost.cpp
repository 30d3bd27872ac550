#include "app/costs/request_cost.h"

#include <algorithm>
#include <utility>

namespace gridlens {
namespace {

constexpr int wavefrontBytes = bankCount * bankBytes;

using Words = std::array<std::uint32_t, warpSize>;

/// Each lane's first word. A wider access is aligned, so its other banks conflict as its first
/// does.
Words wordsOf(const sim::Access& access) {
    Words words;
    for (int lane = 0; lane < warpSize; ++lane) {
        words[lane] =
            static_cast<std::uint32_t>(access.region->storageOffset + access.offsets[lane]) /
            bankBytes;
    }
    return words;
}

bool isConflictFree(const Words& words, sim::Mask lanes) {
    std::array<std::uint32_t, bankCount> held;
    std::uint32_t differences = 0;
    sim::forEachLane(lanes, [&](int lane) { held[words[lane] % bankCount] = words[lane]; });
    sim::forEachLane(lanes,
                     [&](int lane) { differences |= held[words[lane] % bankCount] ^ words[lane]; });
    return differences == 0;
}

/// Whether each lane of an atomic added 1 to the previous lane's result in the same word.
bool addsOne(const sim::Access& access, const Words& words) {
    bool counts = access.bytes == bankBytes;
    sim::forEachLane(counts ? access.lanes : 0, [&](int lane) {
        int before = lane - 1;
        while (before >= 0 && !(sim::hasLane(access.lanes, before) && words[before] == words[lane]))
            --before;
        if (before < 0) return;
        counts = counts && access.bits(lane, 0, bankBytes) == access.bits(before, 0, bankBytes) + 1;
    });
    return counts;
}

/// Whether all lanes share their address with the next lane, or all with the next but one.
bool comesInPairs(const Words& words, sim::Mask lanes) {
    const auto pairedBy = [&](int distance) {
        bool paired = true;
        sim::forEachLane(lanes, [&](int lane) {
            const int other = lane ^ distance;
            paired = paired && (!sim::hasLane(lanes, other) || words[lane] == words[other]);
        });
        return paired;
    };
    return pairedBy(1) || pairedBy(2);
}

sim::Mask lanesFrom(int first, int count) {
    return sim::allLanes >> (warpSize - count) << first;
}

/// Whether two passes of a load may become one, banks permitting. For the first half of a warp's
/// 16-byte load, Nsight Compute goes by the last lane: with that one idle it asks for no pairs, and
/// otherwise for all 16 lanes. Our counts are meant to equal its own.
bool mayMerge(const sim::Access& access, const Words& words, sim::Mask span) {
    if (access.bytes == 16 && sim::hasLane(span, 0)) {
        if (!sim::hasLane(access.lanes, warpSize - 1)) return true;
        if ((access.lanes & span) != span) return false;
    }
    return comesInPairs(words, access.lanes & span);
}

/// A wavefront carries 128 bytes, so wide accesses go by half or quarter warps. Calls `visit` with
/// the lanes of each such pass. Loads save passes when lanes share addresses.
template <class Visit>
void forEachPass(const sim::Access& access, const Words& words, Visit visit) {
    const int width = wavefrontBytes / access.bytes;
    if (width >= warpSize) return visit(access.lanes);
    const bool loads = !access.writes();
    bool oneAddress = loads && std::popcount(access.lanes) <= 2 * width;
    sim::forEachLane(oneAddress ? access.lanes : 0, [&](int lane) {
        oneAddress = oneAddress && words[lane] == words[std::countr_zero(access.lanes)];
    });
    if (oneAddress) return visit(access.lanes);
    for (int first = 0; first < warpSize; first += 2 * width) {
        const sim::Mask span = lanesFrom(first, 2 * width);
        const sim::Mask both = access.lanes & span;
        if (loads && mayMerge(access, words, span) && isConflictFree(words, both)) {
            visit(both);
        } else {
            visit(both & lanesFrom(first, width));
            visit(both & ~lanesFrom(first, width));
        }
    }
}

/// A bank gives one word a wavefront, to any number of lanes. Atomics take turns even on one word,
/// except that the hardware counts the lanes that add 1. Calls `place(lane, wavefront)` for each
/// lane, and returns the number of wavefronts.
template <class Place>
int schedule(const sim::Access& access, Place place) {
    const Words words = wordsOf(access);
    const bool sharesWords = access.kind != sim::AccessKind::Atomic || addsOne(access, words);
    int done = 0;
    forEachPass(access, words, [&](sim::Mask lanes) {
        if (lanes == 0) return;
        if (sharesWords && isConflictFree(words, lanes)) {
            sim::forEachLane(lanes, [&](int lane) { place(lane, done); });
            ++done;
            return;
        }
        std::array<Words, bankCount> queues;
        std::array<std::uint8_t, bankCount> depths{};
        std::array<std::uint32_t, bankCount> highest{};  // Ascending words need no search.
        sim::forEachLane(lanes, [&](int lane) {
            Words& queue = queues[words[lane] % bankCount];
            std::uint8_t& depth = depths[words[lane] % bankCount];
            std::uint32_t& top = highest[words[lane] % bankCount];
            int turn = sharesWords && words[lane] <= top ? 0 : depth;
            top = std::max(top, words[lane]);
            while (turn < depth && queue[turn] != words[lane]) ++turn;
            if (turn == depth) queue[depth++] = words[lane];
            place(lane, done + turn);
        });
        done += *std::ranges::max_element(depths);
    });
    return done;
}

/// A quick test for the usual request: a few rows of words, each on banks of its own or the same as
/// the row before. If false, the full count decides.
bool isPlainlyOneWavefront(const sim::Access& access) {
    if (access.bytes != bankBytes || access.kind == sim::AccessKind::Atomic) return false;
    std::uint32_t taken = 0;
    std::uint32_t clashes = 0;
    std::pair<std::int64_t, int> last{-1, 0};
    access.forEachRun([&](int lane, int lanes) {
        const std::pair row{access.offsets[lane] / bankBytes, lanes};
        if (std::exchange(last, row) == row) return;
        const auto banks = std::rotl(lanesFrom(0, lanes), static_cast<int>(row.first % bankCount));
        clashes |= taken & banks;
        taken |= banks;
    });
    return taken != 0 && clashes == 0;
}

}  // namespace

GlobalCost globalCost(const sim::Access& access) {
    struct Run {  // Clearing an array of std::pair would take longer than all the rest.
        std::int64_t begin, end;
    };
    std::array<Run, warpSize> runs;
    int count = 0;
    bool ascending = true;
    access.forEachRun([&](int lane, int lanes) {
        const std::int64_t begin = access.offsets[lane];
        ascending = ascending && (count == 0 || begin >= runs[count - 1].begin);
        runs[count++] = {begin, begin + std::int64_t{lanes} * access.bytes};
    });
    if (!ascending) std::ranges::sort(std::span(runs).first(count), {}, &Run::begin);
    GlobalCost cost;
    std::int64_t reached = 0;  // Everything before this byte has been counted.
    for (const auto& [begin, end] : std::span(runs).first(count)) {
        if (end <= reached) continue;
        const std::int64_t firstNew =
            std::max(begin / sectorBytes, divideRoundingUp(reached, sectorBytes));
        cost.sectors += static_cast<int>(divideRoundingUp(end, sectorBytes) - firstNew);
        cost.usedBytes += static_cast<int>(end - std::max(begin, reached));
        reached = end;
    }
    return cost;
}

SharedCost sharedCost(const sim::Access& access) {
    if (isPlainlyOneWavefront(access)) return {1, 1};
    const int wavefronts = schedule(access, [](int /*lane*/, int /*wavefront*/) {});
    const int bytes = std::popcount(access.lanes) * access.bytes;
    return {wavefronts,
            std::min(wavefronts, static_cast<int>(divideRoundingUp(bytes, wavefrontBytes)))};
}

std::array<int, warpSize> wavefrontOfEachLane(const sim::Access& access) {
    std::array<int, warpSize> wavefronts;
    wavefronts.fill(-1);
    schedule(access, [&wavefronts](int lane, int wavefront) { wavefronts[lane] = wavefront; });
    return wavefronts;
}

double efficiencyOf(const sim::Access& access) {
    if (access.lanes == 0) return 0;
    if (access.region->kind == sim::RegionKind::Shared) {
        const SharedCost cost = sharedCost(access);
        return static_cast<double>(cost.ideal) / cost.wavefronts;
    }
    const GlobalCost cost = globalCost(access);
    return static_cast<double>(cost.usedBytes) / (cost.sectors * sectorBytes);
}

}  // namespace gridlens
