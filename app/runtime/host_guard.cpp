#include "app/runtime/host_guard.h"

#include <utility>

namespace gridlens::runtime {
namespace {

using addressSpace::Allowed;
using addressSpace::pageBytes;

/// The host may use its own bytes of a page that the GPU uses too, one instruction at a time. That
/// is slow, so after this many instructions such a page is left open.
constexpr std::int64_t mostStepsBetweenCalls = 10'000;
constexpr std::int64_t mostSteps = 100'000;

ByteRange pagesAround(ByteRange addresses) {
    return {addresses.first / pageBytes * pageBytes,
            divideRoundingUp(addresses.end, pageBytes) * pageBytes};
}

/// Registered memory shares its first and last page with the program's other data.
ByteRange pagesToProtect(const Allocation& allocation, ByteRange range) {
    const auto start = static_cast<std::int64_t>(allocation.region.address);
    const ByteRange pages = pagesAround({start + range.first, start + range.end});
    if (!allocation.isRegistered) return pages;
    return {std::max(pages.first, divideRoundingUp(start, pageBytes) * pageBytes),
            std::min(pages.end, (start + allocation.region.bytes) / pageBytes * pageBytes)};
}

}  // namespace

void HostGuard::refresh() {
    stepped_.clear();
    stepsSinceRefresh_ = 0;
    ++refreshes_;
    wanted_ = {};
    for (const auto& [allocation, uses] : uses_.all()) {
        if (!allocation->hostCanUse()) continue;
        for (const bool writes : {false, true}) {
            ByteRange span;
            for (const PendingUses::Pending& use : uses) {
                if (use.writes() == writes && !use.racedWithHost)
                    span.cover({use.runs.front().first, use.runs.back().end});
            }
            if (span.isEmpty()) continue;
            wanted_.set(pagesToProtect(*allocation, span),
                        writes ? Allowed::Nothing : Allowed::Reading);
        }
    }
    PageRights next = wanted_;
    for (const ByteRange pages : lent_) next.set(pages, Allowed::Everything);
    actual_.apply(next);
}

Allowed HostGuard::allowedIn(Allocation& allocation, ByteRange range) const {
    Allowed allowed = Allowed::Everything;
    const auto found = uses_.all().find(&allocation);
    if (found == uses_.all().end()) return allowed;
    for (const PendingUses::Pending& use : found->second) {
        if (!use.racedWithHost && use.firstIn(range))
            allowed = std::min(allowed, use.writes() ? Allowed::Nothing : Allowed::Reading);
    }
    return allowed;
}

AfterFault HostGuard::onFault(Allocation& allocation, const Crash& fault) {
    const auto address = static_cast<std::int64_t>(fault.address);
    const auto start = static_cast<std::int64_t>(allocation.region.address);
    // Another thread's wait may have opened the page since. If the access fails again with no
    // change between, the fault is the program's own.
    if (wanted_.at(address) == Allowed::Everything) {
        thread_local std::pair<std::int64_t, std::int64_t> retried;
        const std::pair now(address, refreshes_);
        return std::exchange(retried, now) == now ? AfterFault::Crash : AfterFault::Continue;
    }
    if (uses_.checkHost(allocation, {address - start, address - start + 1}, fault.isWrite,
                        fault.stack)) {
        refresh();
        return AfterFault::Continue;
    }
    const ByteRange page = pagesAround({address, address + 1});
    const Allowed allowed = allowedIn(allocation, {page.first - start, page.end - start});
    actual_.apply(page, Allowed::Everything);
    if (allowed == Allowed::Everything || ++stepsSinceRefresh_ > mostStepsBetweenCalls ||
        ++steps_ > mostSteps)
        return AfterFault::Continue;
    stepped_.push_back({std::this_thread::get_id(), page, allowed});
    return AfterFault::RunOneInstruction;
}

void HostGuard::afterInstruction() {
    std::erase_if(stepped_, [this](const SteppedPage& page) {
        if (page.thread != std::this_thread::get_id()) return false;
        actual_.apply(page.addresses, page.allowed);
        return true;
    });
}

HostGuard::Loan HostGuard::lend(ByteRange addresses) {
    actual_.apply(lent_.emplace_front(pagesAround(addresses)), Allowed::Everything);
    // Another thread must not close a page again after its one instruction.
    stepped_.clear();
    return lent_.begin();
}

void HostGuard::takeBack(Loan loan) {
    lent_.erase(loan);
    refresh();
}

HostGuard::Opened::~Opened() {
    for (const Loan loan : loans_) guard_.lent_.erase(loan);
    if (--guard_.openings_ == 0) guard_.refresh();
}

void HostGuard::Opened::open(ByteRange addresses) {
    if (!addresses.isEmpty()) loans_.push_back(guard_.lend(addresses));
}

}  // namespace gridlens::runtime
