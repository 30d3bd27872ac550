#include "app/runtime/transfers.h"

#include <cstring>

#include "app/runtime/graphs/tasks.h"
#include "app/runtime/host_arrays.h"
#include "app/runtime/unwritten.h"

namespace gridlens::runtime {
namespace {

constexpr std::int64_t bytesStagedAtOnce = 64 << 10;

/// One end of a transfer, looked up.
struct End {
    End(DeviceHeap& heap, const Rows& given, cudaExtent extent)
        : rows(given),
          address(std::bit_cast<std::uint64_t>(given.start)),
          allocation(heap.at(address)) {
        const auto steps = [](std::size_t count, std::size_t each) {
            return saturatedBytes(
                saturatingProduct(saturatedBytes(count - 1), saturatedBytes(each)));
        };
        span = steps(extent.depth, rows.slicePitch) + steps(extent.height, rows.pitch) +
               saturatedBytes(extent.width);
        if (allocation == nullptr && DeviceHeap::isInWindow(address))
            allocation = heap.at(address, 1 << 20);
        known = allocation != nullptr
                    ? HostExtent{allocation->region.address, allocation->region.bytes}
                : address != 0 ? hostArrayAt(address)
                               : std::nullopt;
        if (known) offset = static_cast<std::int64_t>(address - known->address);
    }

    bool overruns() const { return known && (offset < 0 || offset + span > known->bytes); }
    bool isDeviceOnly() const { return allocation != nullptr && !allocation->hostCanUse(); }
    bool isOnHost() const { return allocation == nullptr || allocation->region.isOnHost(); }
    /// Empty if the host cannot use it.
    ByteRange addressesOnHost() const {
        if (address == 0 || address >= allAddresses.end || isDeviceOnly()) return {};
        const auto first = static_cast<std::int64_t>(address);
        return {first, first + span};
    }
    std::byte* data() const {
        return allocation != nullptr ? allocation->data + offset
                                     : std::bit_cast<std::byte*>(address);
    }

    Rows rows;
    std::uint64_t address;
    Allocation* allocation;
    std::optional<HostExtent> known;
    std::int64_t offset = 0;
    std::int64_t span = 0;  ///< From its first byte to past its last.
};

/// Why CUDA refuses a transfer.
struct TransferError {
    Message description;
    cudaError_t error = cudaErrorInvalidValue;
};

class Mover {
public:
    Mover(Runtime& runtime, const Transfer& transfer, bool isCopy)
        : runtime_(runtime),
          recorder_(runtime.recorder),
          transfer_(transfer),
          isCopy_(isCopy),
          stream_(runtime.handles.stream(transfer.stream)),
          to_(runtime.heap, transfer.to, transfer.extent),
          from_(runtime.heap, transfer.from, transfer.extent),
          opened_(runtime.guard) {}

    /// Records the step. False if there is nothing to do.
    bool begin() {
        const auto [width, height, depth] = transfer_.extent;
        const Dim3 box{saturatedBytes(width), saturatedBytes(height), saturatedBytes(depth)};
        if (box.count() == 0) return false;
        const auto objection = objectionTo();
        waits_ = makesHostWait();
        const cudaError_t error = objection ? objection->error
                                  : waits_  ? runtime_.fault
                                            : cudaSuccess;
        call_ = recorder_.add({.kind = isCopy_ ? TimelineStep::Kind::Copy : TimelineStep::Kind::Set,
                               .call = transfer_.call,
                               .place = recorder_.here(),
                               .to = regionOf(to_),
                               .from = isCopy_ ? regionOf(from_) : RegionOffset{},
                               .bytes = box.count(),
                               .error = error != cudaSuccess ? cudaGetErrorName(error) : ""});
        if (objection) {
            recorder_.report(FindingKind::BadCopy, call_, objection->description);
            throw Refused{error};
        }
        runtime_.clock.advance(streams::overhead::copyCall);
        if (waits_) runtime_.wait(runtime_.order.before(stream_.queue));
        if (runtime_.fault != cudaSuccess) return false;
        opened_.open(to_.addressesOnHost());
        opened_.open(from_.addressesOnHost());
        enqueue(box.count());
        return fitsHost();
    }

    void requireValid() {
        const auto [width, height, depth] = transfer_.extent;
        // A graph's own memory is there only while it runs.
        if (width == 0 || height == 0 || depth == 0 || runtime_.heap.isReserved(to_.address) ||
            runtime_.heap.isReserved(from_.address))
            return;
        if (const auto objection = objectionTo())
            runtime_.refuse(objection->error, objection->description, FindingKind::BadCopy);
    }

    void copy() {
        warnOfKind();
        const bool fetches = from_.isDeviceOnly() && !to_.isDeviceOnly();
        bool hadAny = false;
        eachRow([&](std::int64_t to, std::int64_t from, std::int64_t bytes) {
            std::memmove(to_.data() + to, from_.data() + from, bytes);
            const ByteRange source{from_.offset + from, from_.offset + from + bytes};
            const auto define = [&](ByteRange run) {
                hadAny = true;
                const std::int64_t shift = to_.offset + to - source.first;
                if (to_.allocation != nullptr)
                    to_.allocation->defined.add({run.first + shift, run.end + shift});
            };
            if (!from_.isDeviceOnly()) return define(source);
            from_.allocation->defined.eachRun(true, source, define);
            if (fetches || !from_.allocation->missedCells.empty())
                from_.allocation->used.add(source);
        });
        if (fetches) {
            Allocation& source = *from_.allocation;
            source.wasFetched = source.wasFetched || hadAny;
            auto& first = hadAny ? source.firstFetch : source.blankFetch;
            if (!first) first = call_;
        }
        if (to_.allocation == nullptr) return;
        to_.allocation->forgetContents();
        to_.allocation->wasFilledByCopy = true;
        forgetMissedCells(*to_.allocation, {to_.offset, to_.offset + to_.span});
    }

    void fill(int value) {
        eachRow([&](std::int64_t to, std::int64_t /*from*/, std::int64_t bytes) {
            std::memset(to_.data() + to, value, bytes);
            const unsigned each = transfer_.valueBytes;
            for (std::int64_t at = 0; each > 1 && at < bytes; at += each)
                std::memcpy(to_.data() + to + at, &value, each);
            to_.allocation->defined.add({to_.offset + to, to_.offset + to + bytes});
        });
        to_.allocation->forgetContents();
        forgetMissedCells(*to_.allocation, {to_.offset, to_.offset + to_.span});
    }

private:
    /// As the CUDA runtime's manual has it, under "API synchronization behavior".
    bool makesHostWait() const {
        if (runtime_.graphLaunch) return false;
        if (!isCopy_) return !transfer_.isAsync() && !to_.isDeviceOnly();
        if (to_.isOnHost() && from_.isOnHost()) return true;
        if (transfer_.isAsync()) return to_.allocation == nullptr;
        return !to_.isDeviceOnly() || !from_.isDeviceOnly();
    }

    streams::Demand demandOf(std::int64_t bytes) const {
        using enum streams::Route;
        const End& onDevice = to_.isOnHost() && isCopy_ ? from_ : to_;
        const std::uint64_t address = onDevice.known.value_or(HostExtent()).address;
        if (!isCopy_) return runtime_.times.ofFill(bytes, address);
        const auto route = to_.isOnHost() ? (from_.isOnHost() ? WithinHost : Out)
                                          : (from_.isOnHost() ? In : WithinDevice);
        const bool isPageable = to_.allocation == nullptr || from_.allocation == nullptr;
        return runtime_.times.ofCopy(route, isPageable, bytes, address);
    }

    void enqueue(std::int64_t bytes) {
        MemoryUse written{to_.allocation, sim::AccessKind::Write};
        MemoryUse read{isCopy_ ? from_.allocation : nullptr, sim::AccessKind::Read};
        eachRow([&](std::int64_t to, std::int64_t from, std::int64_t width) {
            written.add({to_.offset + to, to_.offset + to + width});
            read.add({from_.offset + from, from_.offset + from + width});
        });
        const streams::Work work = runtime_.enqueue(stream_, demandOf(bytes), call_,
                                                    {std::move(read), std::move(written)});
        if (isCopy_) runtime_.timers.noteWork(work, call_, false);
        if (runtime_.graphLaunch && to_.allocation == nullptr)
            runtime_.graphs.notePageableCopy(work, call_);
        if (waits_) return runtime_.wait(runtime_.order.workOf(stream_.queue));
        // The host must feed pageable memory to the GPU piece by piece, but learns nothing by that.
        if (isCopy_ && from_.allocation == nullptr && bytes > bytesStagedAtOnce)
            runtime_.clock.advanceTo(work.end);
    }

    template <class Visit>
    void eachRow(Visit visit) const {
        const auto [width, height, depth] = transfer_.extent;
        for (std::size_t z = 0; z < depth; ++z) {
            for (std::size_t y = 0; y < height; ++y) {
                visit(z * to_.rows.slicePitch + y * to_.rows.pitch,
                      z * from_.rows.slicePitch + y * from_.rows.pitch, width);
            }
        }
    }

    RegionOffset regionOf(const End& end) {
        if (!recorder_.hasRoom() || end.address == 0) return {};
        if (end.allocation != nullptr) return {recorder_.numberOf(*end.allocation), end.offset};
        if (DeviceHeap::isInWindow(end.address) || sim::Heap::isInWindow(end.address)) return {};
        const auto [address, bytes] = end.known.value_or(HostExtent{end.address, end.span});
        return {recorder_.numberOfHostRegion(address, bytes, end.known.has_value()), end.offset};
    }

    bool saysDevice(const End& end) const {
        const cudaMemcpyKind one = &end == &to_ ? cudaMemcpyHostToDevice : cudaMemcpyDeviceToHost;
        return !isCopy_ || transfer_.kind == one || transfer_.kind == cudaMemcpyDeviceToDevice;
    }

    std::optional<TransferError> objectionTo(const End& end) {
        const char* call = transfer_.call;
        if (transfer_.extent.height > 1 && transfer_.extent.width > end.rows.pitch) {
            return TransferError{
                message("program.narrow-pitch", call, transfer_.extent.width, end.rows.pitch),
                isCopy_ ? cudaErrorInvalidPitchValue : cudaErrorInvalidValue};
        }
        if (end.address == 0) return TransferError{message("program.copy-null", call)};
        if (sim::Heap::isInWindow(end.address))
            return TransferError{message("device.heap-on-host", call)};
        if (end.allocation != nullptr) {
            if (!end.overruns()) return std::nullopt;
            return TransferError{message("program.copy-overruns", call, end.span, end.offset,
                                         recorder_.nameOf(*end.allocation), end.known->bytes)};
        }
        if (const auto* freed = DeviceHeap::isInWindow(end.address)
                                    ? runtime_.heap.freedAt(end.address)
                                    : nullptr) {
            return TransferError{freed->place ? message("program.copy-freed", call, freed->name,
                                                        Recorder::lineOf(*freed->place))
                                              : message("program.copy-reset", call, freed->name)};
        }
        if (!saysDevice(end) && !DeviceHeap::isInWindow(end.address)) return std::nullopt;
        if (runtime_.textures.isArray(end.rows.start))
            return TransferError{message("program.array-as-pointer", call)};
        const End& other = &end == &to_ ? from_ : to_;
        if (isCopy_ && other.isDeviceOnly() && !saysDevice(other)) {
            return TransferError{&end == &to_ ? message("program.copy-said-to-device", call)
                                              : message("program.copy-said-to-host", call)};
        }
        return TransferError{&end == &to_ ? message("program.destination-not-device", call)
                                          : message("program.source-not-device", call)};
    }

    std::optional<TransferError> objectionTo() {
        if (static_cast<unsigned>(transfer_.kind) > cudaMemcpyDefault)
            return TransferError{message("program.copy-kind", transfer_.call),
                                 cudaErrorInvalidMemcpyDirection};
        auto objection = objectionTo(to_);
        return objection || !isCopy_ ? objection : objectionTo(from_);
    }

    /// A GPU carries out such a copy, so its bytes must not be reported as unwritten as well.
    void markAsCopied() const {
        if (to_.allocation != nullptr)
            to_.allocation->defined.add({to_.offset, to_.offset + to_.span});
    }

    /// CUDA cannot know a host array's size, and would overwrite what follows it.
    bool fitsHost() {
        for (const End* end : {&to_, &from_}) {
            if (!end->known || end->allocation != nullptr) continue;
            const std::int64_t room = end->known->bytes - end->offset;
            const std::int64_t rows = rowPointersAt(end->address, end->span, room);
            if (rows == 0 && !end->overruns()) continue;
            const std::string name = recorder_.nameOfHostRegion(*end->known);
            recorder_.report(FindingKind::BadCopy, call_,
                             rows > 0 ? message("program.copy-of-row-table", transfer_.call, name)
                                      : message("program.copy-overruns-host", transfer_.call,
                                                end->span, name, room));
            markAsCopied();
            if (rows > 0 || transfer_.extent.height > 1 || transfer_.extent.depth > 1) return false;
            transfer_.extent.width = std::min<std::size_t>(transfer_.extent.width, room);
        }
        return true;
    }

    /// Where it can, CUDA takes the direction from the pointers, whatever the call says.
    void warnOfKind() {
        if (transfer_.kind == cudaMemcpyDefault) return;
        for (const End* end : {&to_, &from_}) {
            if (!end->isDeviceOnly() || saysDevice(*end)) continue;
            recorder_.report(FindingKind::BadCopy, call_,
                             message("program.copy-kind-ignored", transfer_.call,
                                     recorder_.nameOf(*end->allocation)),
                             false);
        }
    }

    Runtime& runtime_;
    Recorder& recorder_;
    Transfer transfer_;
    bool isCopy_;
    const Stream& stream_;
    End to_;
    End from_;
    HostGuard::Opened opened_;
    bool waits_ = false;
    Call call_;
};

}  // namespace

void copy(Runtime& runtime, const Transfer& transfer) {
    if (runtime.captures.claims(transfer.stream))
        return runtime.captures.add(transfer.stream, copyTask(runtime, transfer));
    Mover mover(runtime, transfer, true);
    if (mover.begin()) mover.copy();
}

void fill(Runtime& runtime, const Transfer& transfer, int value) {
    if (runtime.captures.claims(transfer.stream))
        return runtime.captures.add(transfer.stream, fillTask(runtime, transfer, value));
    Mover mover(runtime, transfer, false);
    if (mover.begin()) mover.fill(value);
}

void requireValidTransfer(Runtime& runtime, const Transfer& transfer, bool isCopy) {
    Mover(runtime, transfer, isCopy).requireValid();
}

}  // namespace gridlens::runtime
