// How RaceCheck tells what it has found.
#include "app/checks/race_check.h"

namespace gridlens {
namespace {

/// Of the instances of one mistake, the earlier in this list says more about its cure.
enum Rank : std::uint8_t { LostUpdate, AcrossBlocks, Plain, Flag };

}  // namespace

std::string RaceCheck::cellText(const Site& site) const {
    if (site.matrix >= 0)
        return prepared().matrices()[site.matrix].textOf(ElementIndex{site.index});
    const sim::Access& access = site.access;
    const std::string name = prepared().nameOf(*access.region);
    if (access.region->bytes <= access.bytes) return name;
    return name + "[" + std::to_string(access.offsets[site.lane] / access.bytes) + "]";
}

void RaceCheck::reportUnwritten(const Site& site, const Touch& now) {
    Finding& finding =
        findings().add(FindingKind::UninitializedRead, now.line, site.matrix, now.thread, 1, [&] {
            const auto [thread, block] = placeTexts(prepared(), now.thread);
            return Example{
                site.isShared()
                    ? message("finding.uninitialized-shared", thread, block, cellText(site))
                    : message("finding.uninitialized-read", thread, block, cellText(site)),
                ElementIndex{site.index}};
        });
    finding.addCells({site.index});
    finding.addThread(now.thread);
}

void RaceCheck::reportConflict(const Site& site, const History& history, const Touch& now,
                               std::uint32_t digest) {
    const Touch& before = history.write;
    const Touch& lastRead = history.reads[0];
    const bool updates = lastRead.time != 0 && lastRead.line == now.line && before.line == now.line;
    const bool isFlag = !updates && digest == history.digest &&
                        digest == flagValues_.try_emplace(now.line, digest).first->second;
    const auto describe = [&] {
        const auto [first, firstBlock] = placeTexts(prepared(), before.thread);
        const auto [second, secondBlock] = placeTexts(prepared(), now.thread);
        Message description = isFlag    ? message("finding.same-value")
                              : updates ? message("finding.lost-update")
                              : before.line != now.line && firstBlock == secondBlock
                                  ? message("finding.writes-in-block")
                              : site.isShared() ? message("finding.shared-conflict")
                                                : message("finding.write-conflict");
        description.arguments = message({}, first, firstBlock, second, secondBlock, cellText(site),
                                        before.line, now.line)
                                    .arguments;
        return Example{description, ElementIndex{site.index}, before.thread};
    };
    Finding& finding =
        findings().add(site.isShared() ? FindingKind::SharedRace : FindingKind::WriteConflict,
                       now.line, site.matrix, now.thread, 1, describe,
                       updates  ? LostUpdate
                       : isFlag ? Flag
                                : Plain);
    finding.isError = !isFlag || (finding.count > 1 && finding.isError);
    finding.addCells({site.index});
    finding.addThread(before.thread);
    finding.addThread(now.thread);
}

Message RaceCheck::describeRace(const Site& site, const Touch& writer, const Touch& reader) const {
    const auto [writes, writerBlock] = placeTexts(prepared(), writer.thread);
    const auto [reads, readerBlock] = placeTexts(prepared(), reader.thread);
    const bool oneWarp = prepared().withinBlock(writer.thread) / warpSize ==
                         prepared().withinBlock(reader.thread) / warpSize;
    const bool countsOnLockstep =
        oneWarp && prepared().launch().kernel().source.find("volatile") != std::string::npos;
    Message description = writerBlock != readerBlock   ? message("finding.race-between-blocks")
                          : countsOnLockstep           ? message("finding.race-in-warp")
                          : writer.line == reader.line ? message("finding.race-on-one-line")
                          : visits_[writer.line].turn < visits_[reader.line].turn
                              ? message("finding.read-too-early")
                              : message("finding.overwritten-too-early");
    description.arguments = message({}, writes, writerBlock, cellText(site), writer.line, reads,
                                    reader.line, readerBlock)
                                .arguments;
    return description;
}

void RaceCheck::reportRace(const Site& site, const Touch& writer, const Touch& reader) {
    const bool oneBlock =
        prepared().blockNumberOf(writer.thread) == prepared().blockNumberOf(reader.thread);
    Finding& finding = findings().add(
        site.isShared() ? FindingKind::SharedRace : FindingKind::GlobalRace, writer.line,
        site.matrix, writer.thread, 1,
        [&] {
            return Example{describeRace(site, writer, reader), ElementIndex{site.index},
                           reader.thread};
        },
        oneBlock ? Plain : AcrossBlocks);
    finding.isError = true;
    finding.addCells({site.index});
    finding.addThread(writer.thread);
}

}  // namespace gridlens
