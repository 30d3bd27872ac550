#include "app/runtime/libraries/job.h"

#include <cstring>
#include <deque>

#include "app/runtime/launch/launch_time.h"
#include "app/runtime/libraries/answers.h"
#include "app/runtime/libraries/placed_operand.h"

namespace gridlens::runtime::libraries {
namespace {

/// One operand's matrices, with the bytes that they use.
struct Placement {
    const Operand* operand;
    bool reads;
    std::vector<PlacedOperand> members;  ///< None if the job does not use it.
    std::vector<MemoryUse> uses;         ///< One for each allocation.
    bool overlapsItself = false;
};

class JobRunner {
public:
    JobRunner(Runtime& runtime, const Stream& stream, const Job& job)
        : runtime_(runtime), recorder_(runtime.recorder), stream_(stream), job_(job) {}

    void run() {
        alpha_ = valueOf(job_.alpha);
        beta_ = valueOf(job_.beta);
        const std::size_t factors = placements_.size();
        std::vector<Placement*> operands;
        for (const Operand& operand : job_.operands) operands.push_back(&place(operand));
        if (fault() == cudaSuccess) {
            checkOverlaps(factors);
            for (std::int64_t member = 0; member < job_.batch; ++member) compute(operands, member);
        }
        call_ = recorder_.add({.kind = TimelineStep::Kind::Library,
                               .call = job_.call,
                               .place = recorder_.here(),
                               .memory = reached()});
        for (const Mistake& each : mistakes_) {
            recorder_.report({each.kind, each.isError, call_.place, 1, each.description, call_.step,
                              each.unwrittenRegion});
        }
        if (fault() != cudaSuccess) {
            runtime_.fault = fault();
            runtime_.anyLaunchFailed = true;
            return;
        }
        markUses();
        enqueue();
    }

private:
    cudaError_t fault() const {
        const auto faulty = std::ranges::find_if(
            mistakes_, [](const Mistake& each) { return each.fault != cudaSuccess; });
        return faulty == mistakes_.end() ? cudaSuccess : faulty->fault;
    }

    bool reads(const Operand& operand) const {
        using enum Operand::Reading;
        return operand.reading == Always || (operand.reading == UnlessAlphaIsZero && alpha_ != 0) ||
               (operand.reading == UnlessBetaIsZero && beta_ != 0);
    }

    /// Reads a small operand that decides what else the job uses. Empty if a GPU faults on it.
    std::vector<std::byte> fetch(const Operand& operand) {
        PlacedOperand& placed =
            place(operand, {std::bit_cast<std::uint64_t>(operand.pointer)}).members.front();
        if (fault() != cudaSuccess) return {};
        const blas::Matrix cells = placed.open();
        return {cells.data, cells.at(0, cells.columns)};
    }

    double valueOf(const Factor& factor) {
        const auto* onDevice = std::get_if<Operand>(&factor);
        if (onDevice == nullptr) return std::get<double>(factor);
        const auto bytes = fetch(*onDevice);
        return bytes.empty() ? 0 : blas::load(onDevice->type, bytes.data());
    }

    std::vector<std::uint64_t> addressesOf(const Operand& operand) {
        if (fault() != cudaSuccess || operand.rows == 0 || operand.columns == 0 ||
            !(reads(operand) || operand.isWritten))
            return {};
        std::vector<std::uint64_t> addresses(job_.batch);
        if (operand.isTable) {
            // A pointer is as large as a double.
            const auto table = fetch(tables_.emplace_back(
                Operand{operand.name, blas::CellType::Double, operand.pointer, 1, job_.batch}));
            if (table.empty()) return {};
            std::memcpy(addresses.data(), table.data(), table.size());
            return addresses;
        }
        const auto step = static_cast<std::uint64_t>(operand.stride) * blas::bytesOf(operand.type);
        for (std::size_t i = 0; i < addresses.size(); ++i)
            addresses[i] = std::bit_cast<std::uint64_t>(operand.pointer) + i * step;
        return addresses;
    }

    Placement& place(const Operand& operand) { return place(operand, addressesOf(operand)); }

    /// Only its first mistake is kept, unless a later one makes a GPU fault.
    Placement& place(const Operand& operand, const std::vector<std::uint64_t>& addresses) {
        Placement& placement = placements_.emplace_back(Placement{&operand, reads(operand)});
        std::vector<Mistake> own;
        for (const std::uint64_t address : addresses) {
            const bool isBatch = addresses.size() > 1 || operand.isTable;
            const auto& placed =
                placement.members.emplace_back(runtime_, job_, operand, address,
                                               isBatch ? std::ssize(placement.members) : -1, own);
            if (!own.empty() && own.back().fault != cudaSuccess) {
                if (own.front().kind == own.back().kind) own.front().fault = own.back().fault;
                mistakes_.push_back(own.front().fault != cudaSuccess ? own.front() : own.back());
                return placement;
            }
            if (own.empty() && placement.reads) placed.checkWritten(own);
        }
        if (!own.empty()) mistakes_.push_back(own.front());
        collectUses(placement);
        return placement;
    }

    static void collectUses(Placement& placement) {
        std::map<Allocation*, std::vector<ByteRange>> runs;
        for (const PlacedOperand& member : placement.members) {
            auto& own = runs[member.allocation()];
            member.eachRun([&own](ByteRange run) {
                own.push_back(run);
                return own.size() < MemoryUse::mostRuns;
            });
        }
        const auto kind =
            placement.operand->isWritten ? sim::AccessKind::Write : sim::AccessKind::Read;
        for (auto& [allocation, own] : runs) {
            std::ranges::sort(own, {}, &ByteRange::first);
            MemoryUse& use = placement.uses.emplace_back(MemoryUse{allocation, kind});
            for (const ByteRange run : own) {
                if (use.firstIn(run)) placement.overlapsItself = true;
                use.add(run);
            }
        }
    }

    static Allocation* sharedBy(const Placement& one, const Placement& other) {
        for (const MemoryUse& a : one.uses) {
            for (const MemoryUse& b : other.uses) {
                const auto isInB = [&b](ByteRange run) { return b.firstIn(run).has_value(); };
                if (a.allocation == b.allocation && std::ranges::any_of(a.runs, isInB))
                    return a.allocation;
            }
        }
        return nullptr;
    }

    /// The job's own threads race if its results overlap each other, or an input.
    void checkOverlaps(std::size_t factors) {
        const Placement& result = placements_.back();
        if (job_.worksInPlace || !mistakes_.empty()) return;
        if (result.overlapsItself) {
            return mistakes_.push_back(
                {FindingKind::GlobalRace,
                 message("call.results-overlap", job_.call, result.operand->name)});
        }
        for (std::size_t i = factors; i + 1 < placements_.size(); ++i) {
            if (Allocation* shared = sharedBy(placements_[i], result)) {
                return mistakes_.push_back(
                    {FindingKind::GlobalRace,
                     message("call.in-place", job_.call, result.operand->name,
                             placements_[i].operand->name, recorder_.nameOf(*shared))});
            }
        }
    }

    std::vector<ReachedRegion> reached() {
        std::vector<ReachedRegion> regions;
        if (!recorder_.hasRoom() || fault() != cudaSuccess) return regions;
        for (const Placement& placement : placements_) {
            for (const MemoryUse& use : placement.uses) {
                regions.push_back(
                    {.region = recorder_.numberOf(*use.allocation),
                     .read = placement.reads,
                     .writtenEnd = use.writes() && !use.runs.empty() ? use.runs.back().end : 0,
                     .cellBytes = blas::bytesOf(placement.operand->type)});
            }
        }
        return regions;
    }

    void markUses() const {
        for (const Placement& placement : placements_) {
            for (const PlacedOperand& member : placement.members) {
                member.allocation()->cellBytes = blas::bytesOf(placement.operand->type);
                if (placement.operand->isWritten) member.markAsWritten();
                if (placement.reads) member.markAsRead();
            }
        }
        runtime_.anyLaunchRan = true;
    }

    void compute(const std::vector<Placement*>& operands, std::int64_t member) const {
        std::vector<blas::Matrix> matrices;
        for (Placement* each : operands) {
            const Operand& it = *each->operand;
            matrices.push_back(each->members.empty()
                                   ? blas::Matrix{it.type, nullptr, it.rows, it.columns}
                                   : each->members[member].open());
        }
        job_.compute(matrices, alpha_, beta_);
        for (Placement* each : operands) {
            if (!each->members.empty()) each->members[member].close(each->operand->isWritten);
        }
    }

    void enqueue() {
        streams::LibraryWork work = job_.work;
        std::vector<MemoryUse> uses;
        for (Placement& placement : placements_) {
            const Operand& it = *placement.operand;
            work.cells = std::max(work.cells, it.rows * it.columns);
            const std::size_t matrices =
                it.isTable || it.stride != 0 ? placement.members.size() : 1;
            const double bytes = static_cast<double>(it.rows * it.columns) *
                                 blas::bytesOf(it.type) * static_cast<double>(matrices) *
                                 (placement.reads && it.isWritten ? 2 : 1);
            for (MemoryUse& use : placement.uses) {
                work.traffic.emplace_back(trafficOf(use.allocation->region),
                                          bytes / static_cast<double>(placement.uses.size()));
                uses.push_back(std::move(use));
            }
        }
        if (!runtime_.graphLaunch) runtime_.clock.advance(work.microsecondsOnHost());
        const streams::Work queued =
            runtime_.enqueue(stream_, runtime_.times.ofLibrary(work), call_, std::move(uses));
        runtime_.timers.noteWork(queued, call_, true);
    }

    Runtime& runtime_;
    Recorder& recorder_;
    const Stream& stream_;
    const Job& job_;
    double alpha_ = 1;
    double beta_ = 1;
    std::deque<Operand> tables_;
    std::deque<Placement> placements_;  ///< Of the factors, and then of each table and operand.
    std::vector<Mistake> mistakes_;
    Call call_;
};

}  // namespace

void submitJob(Runtime& runtime, cudaStream_t stream, const Job& job) {
    require(!runtime.faultIsSeen, runtime.fault);
    const auto work = [job](Runtime& running, cudaStream_t given) {
        const Stream& own = running.handles.stream(given);
        if (running.fault != cudaSuccess) return;
        const HostGuard::Opened opened(running.guard, allAddresses);
        try {
            JobRunner(running, own, job).run();
        } catch (const BadCall& bad) {
            if (!running.graphLaunch) throw;
            // The call that made this node has long returned.
            running.recorder.report(FindingKind::FailedCall, {running.recorder.here()},
                                    message("call.fails", job.call, bad.statusName, bad.cause));
        }
    };
    if (!runtime.captures.claimsLaunch(stream, runtime.recorder.here()))
        return work(runtime, stream);
    submit(runtime, stream, work);
}

}  // namespace gridlens::runtime::libraries
