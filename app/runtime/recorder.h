#pragma once

#include <chrono>
#include <mutex>

#include "app/runtime/allocation.h"
#include "app/trace/spool.h"

namespace gridlens::runtime {

/// Spools what the program does. Its memory and its files stay bounded however long that runs.
class Recorder {
public:
    static constexpr int mostSteps = 50'000;
    static constexpr std::int64_t mostBytesOfBlock = 64 << 20;

    Recorder(const std::filesystem::path& folder, std::int64_t snapshotBytes);

    SourcePlace placeOf(const spool::Site& site, int line = 0);
    /// The program's line that made the call in hand.
    SourcePlace here() { return placeOf({callStack()}); }

    bool hasRoom() const { return totals_.steps < mostSteps; }
    int numberOf(Allocation& allocation);
    int numberOfHostBlock(std::uint64_t address, std::int64_t bytes, bool sizeIsKnown);
    /// For a message. The reader of the spool puts in the name, or the line.
    std::string nameOf(Allocation& allocation);
    static std::string lineOf(SourcePlace place);

    Call add(const TimelineStep& step);
    std::int64_t countLaunch() { return ++totals_.launches; }
    void update(const Call& call, const LaunchRecord& launch);
    void report(FindingKind kind, const Call& call, Message description, bool isError = true,
                std::int64_t count = 1) {
        report({kind, isError, call.place, count, std::move(description), call.step});
    }
    void report(ProgramFinding finding);
    void note(SourcePlace place, const Message& description, bool lacksMemory = false);

    /// Half of the room for snapshots is held back for the launches that matter most.
    void snapshot(Allocation& allocation, ReachedRegion& reached, bool matters);
    /// From any thread.
    void showProgress(const LaunchRecord& launch, double share);
    /// Spools the final counts.
    void finish();

private:
    std::filesystem::path folder_;
    spool::Writer records_;
    std::ofstream snapshots_;
    std::int64_t snapshotRoom_;
    std::int64_t snapshotBytes_ = 0;
    std::map<spool::Site, int> sites_;
    std::map<std::tuple<std::uint64_t, std::int64_t, bool>, int> hostBlocks_;
    std::map<ProgramFinding::Identity, ProgramFinding> findings_;
    std::map<std::string, int> notes_;
    int blocks_ = 0;
    spool::Totals totals_;
    std::mutex showing_;
    std::chrono::steady_clock::time_point lastShown_;
    bool shownUnfinished_ = false;
};

}  // namespace gridlens::runtime
