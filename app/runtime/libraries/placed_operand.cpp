#include "app/runtime/libraries/placed_operand.h"

#include <cstring>
#include <utility>

#include "app/runtime/launch/reach.h"

namespace gridlens::runtime::libraries {
namespace {

/// A GPU hands out memory in large pages, so an overrun of less than this does not fault.
constexpr std::int64_t overrunSlack = 1 << 20;

}  // namespace

PlacedOperand::PlacedOperand(Runtime& runtime, const Job& job, const Operand& operand,
                             std::uint64_t address, std::int64_t member,
                             std::vector<Mistake>& mistakes)
    : runtime_(&runtime),
      job_(&job),
      operand_(&operand),
      member_(member),
      allocation_(runtime.heap.at(address)) {
    if (allocation_ == nullptr && DeviceHeap::isInWindow(address))
        allocation_ = runtime.heap.at(address, 16 * overrunSlack);
    if (allocation_ == nullptr) {
        mistakes.push_back(explainStray(address));
        return;
    }
    if (allocation_->hostCanUse() && !allocation_->defined.isFull()) catchUpWithHost(*allocation_);
    const int cell = blas::bytesOf(operand.type);
    const std::int64_t room = allocation_->region.bytes;
    const std::int64_t cells = (operand.columns - 1) * std::abs(operand.pitch) + operand.rows;
    const std::int64_t bytes = saturatedBytes(saturatingProduct(cells, cell));
    span_.first = static_cast<std::int64_t>(address - allocation_->region.address);
    span_.end = span_.first + bytes;
    if (address % cell != 0) {
        mistakes.push_back({FindingKind::Misaligned,
                            message("call.misaligned", job.call, operand.name, cell),
                            cudaErrorMisalignedAddress});
    } else if (span_.first < 0 || span_.end > room) {
        const bool isFar = span_.first < -overrunSlack || span_.end > room + overrunSlack;
        const Message cure = member > 0 && !operand.isTable ? message("call.check-stride")
                             : operand.isVector             ? message("call.check-count")
                                                            : message("call.check-sizes");
        mistakes.push_back({FindingKind::OutOfBounds,
                            message("call.overrun", job.call, description(), bytes, span_.first,
                                    runtime.recorder.nameOf(*allocation_), room, cure),
                            isFar ? cudaErrorIllegalAddress : cudaSuccess});
    }
}

Message PlacedOperand::description() const {
    const Operand& it = *operand_;
    if (it.isVector) {
        return it.pitch == 1 ? message("call.as-cells", it.name, it.columns)
                             : message("call.as-vector", it.name, it.columns, it.pitch);
    }
    const Message shape = message("call.as-matrix", it.name, it.rows, it.columns, it.pitch);
    return member_ < 0 ? shape : message("call.in-batch", shape, member_);
}

Mistake PlacedOperand::explainStray(std::uint64_t address) const {
    const std::string& call = job_->call;
    std::string name = operand_->name;
    if (operand_->isTable) name += "[" + std::to_string(member_) + "]";
    const auto fault = [](FindingKind kind, Message description) {
        return Mistake{kind, std::move(description), cudaErrorIllegalAddress};
    };
    if (address == 0) return fault(FindingKind::OutOfBounds, message("call.null", call, name));
    if (const auto* freed = runtime_->heap.freedAt(address)) {
        return fault(FindingKind::OutOfBounds,
                     freed->place
                         ? message("call.freed", call, freed->name, Recorder::lineOf(*freed->place))
                         : message("call.reset", call, freed->name));
    }
    if (DeviceHeap::isInWindow(address))
        return fault(FindingKind::OutOfBounds, message("call.stray", call, description()));
    const bool isScalar = name == "alpha" || name == "beta" || name == "result";
    return fault(FindingKind::HostPointer, isScalar ? message("call.scalar-on-host", call, name)
                                                    : message("call.host-pointer", call, name));
}

ByteRange PlacedOperand::withinAllocation(ByteRange range) const {
    return {std::max<std::int64_t>(range.first, 0), std::min(range.end, allocation_->region.bytes)};
}

void PlacedOperand::checkWritten(std::vector<Mistake>& mistakes) const {
    Allocation& allocation = *allocation_;
    if (allocation.defined.isFull()) return;
    std::optional<std::int64_t> byte;
    eachRun([&](ByteRange run) {
        if (const auto next = allocation.defined.next(false, run); next < run.end) byte = next;
        return !byte;
    });
    if (!byte) return;
    Recorder& recorder = runtime_->recorder;
    const std::string name = recorder.nameOf(allocation);
    const std::int64_t cell = *byte / blas::bytesOf(operand_->type);
    const bool isResult =
        operand_->isWritten && operand_->reading == Operand::Reading::UnlessBetaIsZero;
    // The host's own writes are known only by the page, and fresh pages are zero in practice.
    mistakes.push_back(
        {.kind = FindingKind::UninitializedRead,
         .description = isResult ? message("call.unwritten-result", job_->call, name, cell)
                                 : message("call.unwritten", job_->call, description(), name, cell),
         .isError = !allocation.hostCanUse(),
         .unwrittenRegion = allocation.number});
    if (const auto fetch = std::exchange(allocation.blankFetch, std::nullopt))
        recorder.report(FindingKind::BadCopy, *fetch,
                        message("program.input-copied-backwards", name));
}

void PlacedOperand::markAsRead() const {
    allocation_->wasLaunchedOn = allocation_->wasReadByKernel = true;
    if (allocation_->missedCells.empty()) return;
    eachRun([this](ByteRange run) {
        allocation_->used.add(run);
        return true;
    });
}

void PlacedOperand::markAsWritten() const {
    allocation_->wasLaunchedOn = true;
    allocation_->forgetContents();
    // Cells are left out on purpose between columns, and between the matrices of a batch.
    if (hasGaps() || member_ >= 0) allocation_->mayHaveGaps = true;
    eachRun([this](ByteRange run) {
        allocation_->defined.add(run);
        allocation_->written.add(run);
        return true;
    });
}

blas::Matrix PlacedOperand::open() {
    const ByteRange inside = withinAllocation(span_);
    std::byte* first = allocation_->data + inside.first;
    if (inside.first != span_.first || inside.end != span_.end) {
        copy_.resize(span_.end - span_.first);
        if (!inside.isEmpty())
            std::memcpy(&copy_[inside.first - span_.first], first, inside.end - inside.first);
        first = copy_.data();
    }
    const Operand& it = *operand_;
    // With a negative increment, a vector starts at its last cell.
    if (it.pitch < 0) first += (it.columns - 1) * -it.pitch * blas::bytesOf(it.type);
    return {it.type, first, it.rows, it.columns, 1, it.pitch};
}

void PlacedOperand::close(bool wasWritten) {
    if (copy_.empty()) return;
    eachRun([&](ByteRange run) {
        if (wasWritten)
            std::memcpy(allocation_->data + run.first, &copy_[run.first - span_.first],
                        run.end - run.first);
        return wasWritten;
    });
    copy_ = std::vector<std::byte>();
}

}  // namespace gridlens::runtime::libraries
