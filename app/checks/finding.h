#pragma once

#include <map>

#include "app/execution/prepared_launch.h"
#include "app/model/run_list.h"

namespace gridlens {

enum class FindingKind : std::uint8_t {
    InvalidLaunch,
    OutOfBounds,
    Misaligned,
    NeverWritten,
    WriteConflict,
    SharedRace,
    GlobalRace,
    DivergentBarrier,
    UninitializedRead,
    StepLimit,
    Trap,
    WrongResult,
    Unsupported,
    HostPointer,
    BadCopy,
};

/// As scripts see it: "out-of-bounds".
std::string_view nameOf(FindingKind kind);

/// One mistake, however many threads make it.
struct Finding {
    static constexpr std::size_t mostLandings = 4096;

    FindingKind kind = FindingKind::Unsupported;
    bool isError = true;
    int line = 0;
    std::int64_t count = 0;
    Message description;
    ThreadNumber thread = ThreadNumber::None;  ///< The one that `description` is about.
    int matrix = -1;
    std::optional<ElementIndex> cell;         ///< Likewise.
    ThreadNumber rival = ThreadNumber::None;  ///< The other thread of a race or a conflict.
    RunList cells;
    RunList threads;  ///< All that make it.
    /// Of an overrun: a thread that lands on each cell, for the first `mostLandings` cells.
    std::map<std::int64_t, ThreadNumber> landings;

    void addCells(CellRun run) { cells.add(run); }
    void addThread(ThreadNumber guilty) { threads.add({static_cast<std::int64_t>(guilty)}); }
    void addLanding(std::int64_t index, ThreadNumber guilty);
};

/// One instance of a mistake, to tell it by.
struct Example {
    Message description;
    std::optional<ElementIndex> cell;
    ThreadNumber rival = ThreadNumber::None;
};

/// "thread (1,0) of block (1,1)", as the two arguments that a message takes.
std::pair<std::string, std::string> placeTexts(const PreparedLaunch& prepared, ThreadNumber thread);

Finding findingOf(const PreparedLaunch& prepared, const sim::Halt& halt);

/// A launch that a GPU would refuse, or a kernel that the simulator cannot run. Nothing for any
/// other failure.
std::optional<Finding> findingOf(const Failure& failure);

/// Gathers findings from many threads: one for each kind, line and matrix.
class FindingSet {
public:
    /// Counts `count` more. The mistake is told by the instance of the lowest `rank`, and among
    /// those by the lowest thread's: only then is `describe` called, for an Example.
    template <class Describe>
    Finding& add(FindingKind kind, int line, int matrix, ThreadNumber thread, std::int64_t count,
                 Describe describe, int rank = 0) {
        auto& [finding, exampleRank] = findings_[{line, kind, matrix}];
        if (finding.count == 0) finding = {.kind = kind, .line = line, .matrix = matrix};
        if (finding.count == 0 ||
            std::pair(rank, thread) < std::pair(exampleRank, finding.thread)) {
            Example example{describe()};
            exampleRank = rank;
            finding.thread = thread;
            finding.description = std::move(example.description);
            finding.cell = example.cell;
            finding.rival = example.rival;
        }
        finding.count += count;
        return finding;
    }

    void absorb(const FindingSet& other);
    /// By line.
    std::vector<Finding> list() const;

private:
    struct Ranked {
        Finding finding;
        int rank = 0;
    };

    std::map<std::tuple<int, FindingKind, int>, Ranked> findings_;
};

}  // namespace gridlens
