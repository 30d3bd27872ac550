// How RaceCheck turns what it has seen into findings.
#include "app/checks/race_check.h"

namespace gridlens {
namespace {

/// Which example of a race is shown. The earlier in this list says more about how to mend it.
enum Rank : std::uint8_t {
    LostUpdate,
    NoFence,
    AcrossBlocks,
    Plain,
    InOneWarp,
    Flag,
    NoSecondFence
};

}  // namespace

std::string RaceCheck::cellText(const Site& site) const {
    if (site.matrix >= 0)
        return prepared().matrices()[site.matrix].textOf(ElementIndex{site.index});
    const sim::Access& access = site.access;
    const std::string name = prepared().nameOf(*access.region);
    if (access.region->bytes <= access.bytes) return name;
    return name + "[" + std::to_string(access.offsets[site.lane] / access.bytes) + "]";
}

bool RaceCheck::meetsAtomic(const Touch& atomic, const Touch& plain) const {
    return atomic.isAtomic() && !plain.isAtomic() &&
           prepared().blockNumberOf(atomic.thread) != prepared().blockNumberOf(plain.thread);
}

Check::Example RaceCheck::exampleOf(const Site& site, decltype(Race::pattern) pattern,
                                    const Touch& write, const Touch& other) const {
    return {Race{pattern,
                 cellText(site),
                 {write.thread, write.line},
                 {other.thread, other.line},
                 write.ordering == sim::Ordering::Volatile,
                 meetsAtomic(write, other)},
            ElementIndex{site.index}};
}

void RaceCheck::reportUnwritten(const Site& site, const Touch& now) {
    Finding& finding =
        findings().add(FindingKind::UninitializedRead, now.line, site.matrix, now.thread, 1, [&] {
            return Example{UnwrittenRead{cellText(site), site.isShared()},
                           ElementIndex{site.index}};
        });
    finding.addCells({site.index});
    finding.addThread(now.thread);
}

void RaceCheck::reportConflict(const Site& site, const History& history, const Touch& now,
                               std::uint32_t digest) {
    const Touch& before = history.write;
    const Touch& lastRead = history.reads[0];
    const bool updates =
        lastRead.time >= lastBarrier_ && lastRead.line == now.line && before.line == now.line;
    const bool isFlag = !updates && digest == history.digest &&
                        digest == flagValues_.try_emplace(now.line, digest).first->second;
    const auto example = [&] {
        const bool oneBlock =
            prepared().blockNumberOf(before.thread) == prepared().blockNumberOf(now.thread);
        const auto pattern = isFlag                                ? Race::Writes::SameValue
                             : updates                             ? Race::Writes::LostUpdate
                             : before.line != now.line && oneBlock ? Race::Writes::TwoLines
                             : site.isShared()                     ? Race::Writes::Shared
                                                                   : Race::Writes::Global;
        return meetsAtomic(now, before) ? exampleOf(site, pattern, now, before)
                                        : exampleOf(site, pattern, before, now);
    };
    Finding& finding =
        findings().add(site.isShared() ? FindingKind::SharedRace : FindingKind::WriteConflict,
                       now.line, site.matrix, now.thread, 1, example,
                       updates                                                ? LostUpdate
                       : isFlag                                               ? Flag
                       : meetsAtomic(now, before) || meetsAtomic(before, now) ? AcrossBlocks
                                                                              : Plain);
    finding.isError = !isFlag || (finding.count > 1 && finding.isError);
    finding.addCells({site.index});
    finding.addThread(before.thread);
    finding.addThread(now.thread);
}

Race::Read RaceCheck::patternOf(const Touch& writer, const Touch& reader) const {
    using enum Race::Read;
    if (prepared().blockNumberOf(writer.thread) != prepared().blockNumberOf(reader.thread))
        return OtherBlock;
    if (writer.line == reader.line) return SameLine;
    return visits_[writer.line].turn < visits_[reader.line].turn ? AfterWrite : BeforeWrite;
}

void RaceCheck::reportRace(const Site& site, const Touch& writer, const Touch& reader) {
    const bool oneBlock =
        prepared().blockNumberOf(writer.thread) == prepared().blockNumberOf(reader.thread);
    Finding& finding = findings().add(
        site.isShared() ? FindingKind::SharedRace : FindingKind::GlobalRace, writer.line,
        site.matrix, writer.thread, 1,
        [&] { return exampleOf(site, patternOf(writer, reader), writer, reader); },
        !oneBlock                                               ? AcrossBlocks
        : prepared().areInOneWarp(writer.thread, reader.thread) ? InOneWarp
                                                                : Plain);
    finding.isError = true;
    finding.addCells({site.index});
    finding.addThread(writer.thread);
}

/// Reports nothing if the verdict is that they are ordered.
void RaceCheck::reportFence(const Site& site, Verdict verdict, const Touch& earlier,
                            const Touch& now) {
    if (verdict == Verdict::Ordered) return;
    const bool isReleased = verdict == Verdict::NoFenceAfterAcquire;
    const auto fence = isReleased                              ? Race::Fence::AfterAcquire
                       : verdict == Verdict::NoDeviceWideFence ? Race::Fence::DeviceWide
                                                               : Race::Fence::BeforeRelease;
    Finding& finding = findings().add(
        site.isShared() ? FindingKind::SharedRace : FindingKind::GlobalRace,
        isReleased ? now.line : earlier.line, site.matrix, earlier.thread, 1,
        [&] { return exampleOf(site, fence, earlier, now); }, isReleased ? NoSecondFence : NoFence);
    finding.isError = !isReleased || (finding.count > 1 && finding.isError);
    finding.addCells({site.index});
    finding.addThread(earlier.thread);
}

}  // namespace gridlens
