#include "app/checks/finding.h"

#include "app/checks/halts.h"

namespace gridlens {

std::string_view nameOf(FindingKind kind) {
    constexpr std::array names{
        "invalid-launch",     "out-of-bounds", "misaligned",  "never-written",
        "write-conflict",     "shared-race",   "global-race", "divergent-barrier",
        "uninitialized-read", "step-limit",    "trap",        "wrong-result",
        "unsupported",        "host-pointer",  "bad-copy"};
    return names.at(static_cast<std::size_t>(kind));
}

void Finding::addLanding(std::int64_t index, ThreadNumber guilty) {
    if (landings.size() >= mostLandings) return;
    ThreadNumber& kept = landings.try_emplace(index, guilty).first->second;
    kept = std::min(kept, guilty);
}

std::pair<std::string, std::string> placeTexts(const PreparedLaunch& prepared,
                                               ThreadNumber thread) {
    return {toText(prepared.threadOf(thread), prepared.axes()),
            toText(prepared.blockOf(thread), prepared.axes())};
}

Finding findingOf(const PreparedLaunch& prepared, const sim::Halt& halt) {
    Finding finding{.kind = FindingKind::Trap,
                    .line = halt.line,
                    .count = 1,
                    .thread = prepared.threadNumber(halt.block, halt.thread)};
    finding.addThread(finding.thread);
    std::tie(finding.kind, finding.description) = describeHalt(prepared, halt);
    return finding;
}

std::optional<Finding> findingOf(const Failure& failure) {
    if (!failure.refusal()) return std::nullopt;
    const auto [kind, line] = *failure.refusal();
    return Finding{kind == LaunchRefusal::Kind::Invalid ? FindingKind::InvalidLaunch
                                                        : FindingKind::Unsupported,
                   true, line, 1, failure.reason()};
}

void FindingSet::absorb(const FindingSet& other) {
    for (const auto& [key, ranked] : other.findings_) {
        const Finding& theirs = ranked.finding;
        const bool isNew = !findings_.contains(key);
        Finding& ours = add(
            theirs.kind, theirs.line, theirs.matrix, theirs.thread, theirs.count,
            [&theirs] { return Example{theirs.description, theirs.cell, theirs.rival}; },
            ranked.rank);
        ours.isError = theirs.isError || (!isNew && ours.isError);
        ours.cells.add(theirs.cells);
        ours.threads.add(theirs.threads);
        for (const auto& [index, thread] : theirs.landings) ours.addLanding(index, thread);
    }
}

std::vector<Finding> FindingSet::list() const {
    std::vector<Finding> all;
    all.reserve(findings_.size());
    for (const auto& [key, ranked] : findings_) {
        Finding& finding = all.emplace_back(ranked.finding);
        finding.cells.tidy();
        finding.threads.tidy();
    }
    return all;
}

}  // namespace gridlens
