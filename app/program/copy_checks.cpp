#include "app/program/copy_checks.h"

#include <set>

namespace gridlens {
namespace {

using StepKind = TimelineStep::Kind;

/// What a whole run did with one block of device memory. Times are steps, and -1 for never.
struct MemoryUse {
    std::vector<int> uploads;
    std::vector<int> fetches;
    int lastKernelWrite = -1;
    int lastKernelUse = -1;
    int lastKernelRead = -1;
    int lastCopiedOut = -1;
    std::int64_t writtenEnd = 0;
    int cellBytes = 1;
};

class CopyChecker {
public:
    CopyChecker(const Trace& trace, CallText& text)
        : trace_(trace), text_(text), lives_(trace.blocks.size()) {
        for (int at = 0; at < std::ssize(trace.steps); ++at) note(trace.steps[at], at);
    }

    std::vector<ProgramFinding> run() {
        for (std::size_t block = 0; block < lives_.size(); ++block) {
            const MemoryUse& life = lives_[block];
            if (life.lastKernelUse < 0) continue;
            checkOverwritten(trace_.blocks[block], life);
            checkShort(trace_.blocks[block], life, life.uploads, true);
            checkShort(trace_.blocks[block], life, life.fetches, false);
        }
        if (findings_.empty() && trace_.findings.empty()) checkNothingFetched();
        return std::move(findings_);
    }

private:
    void note(const TimelineStep& step, int at) {
        if (!step.error.empty()) return;
        if (step.launch >= 0) {
            for (const ReachedRegion& reached : trace_.launches[step.launch].memory) {
                MemoryUse& life = lives_.at(reached.block);
                life.lastKernelUse = at;
                life.cellBytes = reached.cellBytes;
                life.writtenEnd = std::max(life.writtenEnd, reached.writtenEnd);
                if (reached.read) life.lastKernelRead = at;
                if (reached.writtenEnd > 0) life.lastKernelWrite = at;
            }
        }
        if (step.kind != StepKind::Copy || step.to.block < 0 || step.from.block < 0) return;
        const bool toHost = trace_.blocks[step.to.block].isOnHost();
        const bool fromHost = trace_.blocks[step.from.block].isOnHost();
        lives_[step.from.block].lastCopiedOut = at;
        if (fromHost && !toHost) lives_[step.to.block].uploads.push_back(at);
        if (toHost && !fromHost) lives_[step.from.block].fetches.push_back(lastFetch_ = at);
    }

    void report(int step, Message description, bool isError = true) {
        findings_.push_back({FindingKind::BadCopy, isError, trace_.steps[step].place, 1,
                             std::move(description), step});
    }

    /// Scratch memory is often reset after its last use, so the results must be wanted: the
    /// kernels only wrote them, or the program fetched nothing else afterwards.
    void checkOverwritten(const MemoryRegion& block, const MemoryUse& life) {
        if (life.uploads.empty() || life.lastKernelWrite < 0 ||
            block.kind == MemoryRegion::Kind::Managed)
            return;
        if (life.uploads.back() < life.lastKernelUse || life.lastCopiedOut > life.lastKernelWrite)
            return;
        if (life.lastKernelRead >= 0 && lastFetch_ > life.lastKernelWrite) return;
        report(life.uploads.back(), message("program.result-copied-backwards", block.name,
                                            trace_.steps[life.lastKernelWrite].place.line));
    }

    /// A warning only, since a program that just times a kernel has no use for its result.
    void checkNothingFetched() {
        for (std::size_t block = 0; block < lives_.size(); ++block) {
            const bool isSeen = trace_.blocks[block].kind != MemoryRegion::Kind::Device ||
                                lives_[block].lastCopiedOut >= 0;
            if (isSeen && lives_[block].lastKernelWrite >= 0) return;
        }
        const auto last = std::ranges::max_element(lives_, {}, &MemoryUse::lastKernelWrite);
        if (lastFetch_ >= 0 || last == lives_.end() || last->lastKernelWrite < 0) return;
        report(last->lastKernelWrite,
               message("program.never-fetched", trace_.blocks[last - lives_.begin()].name), false);
    }

    /// Every copy in one direction covered the same start of the block, and no more.
    void checkShort(const MemoryRegion& block, const MemoryUse& life,
                    const std::vector<int>& copies, bool isUpload) {
        if (copies.empty()) return;
        const TimelineStep& first = trace_.steps[copies.front()];
        const auto isAlike = [&](int at) {
            const TimelineStep& step = trace_.steps[at];
            return step.bytes == first.bytes && (isUpload ? step.to : step.from).offset == 0;
        };
        if (first.bytes >= block.bytes || !std::ranges::all_of(copies, isAlike)) return;
        const MemoryRegion& host = trace_.blocks[(isUpload ? first.from : first.to).block];
        if (host.sizeIsKnown && host.bytes <= first.bytes) return;

        const SourceTokens count = spellingOf(text_, first).count;
        const bool hasPitch = block.pitched != Dim3{};
        const std::int64_t meant = first.bytes * life.cellBytes;
        const bool isRatio =
            life.cellBytes > 1 && (hasPitch ? meant <= block.bytes : meant == block.bytes);
        const bool splitsCell = first.bytes % life.cellBytes != 0;
        const bool isPlain =
            !count.empty() && text_.countsCells(first.place, count, life.cellBytes);
        if (isRatio && (splitsCell || (isPlain && first.bytes > life.cellBytes))) {
            report(copies.front(), message("program.copy-in-cells", first.call, first.bytes,
                                           block.name, meant, life.cellBytes));
            return;
        }
        const bool isWrongType = 2 * first.bytes == block.bytes && namesNarrowType(count, life);
        const bool isShort = isUpload ? wasReadUnwritten(life, copies.front())
                                      : isCutShort(block, life, host, first);
        if (!hasPitch && (isShort || (isWrongType && (isUpload ? life.lastKernelRead >= 0
                                                               : life.writtenEnd > first.bytes)))) {
            report(copies.front(),
                   isUpload ? message("program.upload-short", first.call, first.bytes, block.name,
                                      block.bytes)
                            : message("program.fetch-short", first.call, first.bytes, block.name,
                                      life.writtenEnd),
                   isUpload || isWrongType);
        }
    }

    bool wasReadUnwritten(const MemoryUse& life, int upload) const {
        const std::string& name = trace_.blocks[trace_.steps[upload].to.block].name;
        return life.lastKernelRead > upload &&
               std::ranges::any_of(trace_.findings, [&](const ProgramFinding& finding) {
                   return finding.unwrittenRegion >= 0 && finding.step >= 0 &&
                          trace_.blocks[finding.unwrittenRegion].name == name;
               });
    }

    /// One cell may be a total, and memory that kernels also read may be scratch.
    static bool isCutShort(const MemoryRegion& block, const MemoryUse& life,
                           const MemoryRegion& host, const TimelineStep& fetch) {
        if (life.writtenEnd <= fetch.bytes || fetch.bytes <= life.cellBytes) return false;
        return life.lastKernelRead < 0 || (host.sizeIsKnown && host.bytes == block.bytes);
    }

    /// As with sizeof(float) for an array of doubles.
    static bool namesNarrowType(const SourceTokens& count, const MemoryUse& life) {
        const auto isNarrow = [](const SourceToken& type, const SourceToken& next) {
            return (type.text == "float" || type.text == "int") && next.text == ")";
        };
        return life.cellBytes == 8 && std::ranges::adjacent_find(count, isNarrow) != count.end() &&
               std::ranges::count(count, "long", &SourceToken::text) == 0;
    }

    const Trace& trace_;
    CallText& text_;
    std::vector<MemoryUse> lives_;  ///< With the trace's blocks.
    int lastFetch_ = -1;
    std::vector<ProgramFinding> findings_;
};

bool spells(const SourceTokens& tokens, std::initializer_list<std::string_view> texts) {
    return std::ranges::equal(tokens, texts, {}, &SourceToken::text);
}

}  // namespace

CopySpelling spellingOf(CallText& text, const TimelineStep& step) {
    const auto& arguments = text.argumentsAt(step.place, step.call);
    if (step.call.starts_with("cudaMemcpy2D"))
        return arguments.size() > 4 ? CopySpelling{arguments[0], arguments[2], arguments[4]}
                                    : CopySpelling{};
    if (step.call.starts_with("cudaMemcpyPeer") || arguments.size() < 3) return {};
    return {arguments[0], arguments[1], arguments[2]};
}

std::vector<ProgramFinding> checkCopies(const Trace& trace, CallText& text) {
    return CopyChecker(trace, text).run();
}

std::vector<ProgramFinding> checkSpelling(const Trace& trace, CallText& text) {
    constexpr std::int64_t pointerBytes = 8;
    std::vector<ProgramFinding> findings;
    std::set<int> sites;
    for (int at = 0; at < std::ssize(trace.steps); ++at) {
        const TimelineStep& step = trace.steps[at];
        if (step.kind != StepKind::Copy || step.to.block < 0 || step.from.block < 0 ||
            !step.error.empty() || !sites.insert(step.place.site).second)
            continue;
        const auto [to, from, count] = spellingOf(text, step);
        const std::int64_t room =
            std::max(trace.blocks[step.to.block].bytes, trace.blocks[step.from.block].bytes);
        for (const SourceTokens* end : {&to, &from}) {
            const std::string name = pointerName(*end);
            if (name.empty() || !text.isPointer(step.place, name)) continue;
            if (spells(*end, {"&", name}) && step.bytes > pointerBytes) {
                findings.push_back({FindingKind::BadCopy, true, step.place, 1,
                                    message("program.copy-of-pointer", step.call, name), at});
            } else if (spells(*end, {name}) && spells(count, {"sizeof", "(", name, ")"}) &&
                       step.bytes == pointerBytes && room > pointerBytes) {
                findings.push_back({FindingKind::BadCopy, true, step.place, 1,
                                    message("program.size-of-pointer", name, room), at});
            }
        }
    }
    return findings;
}

}  // namespace gridlens
