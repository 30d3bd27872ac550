#pragma once

#include <list>

#include "app/runtime/page_rights.h"
#include "app/runtime/pending_uses.h"

namespace gridlens::runtime {

/// Protects the pages of pinned and managed memory that the GPU may still be using, so that host
/// code which does not wait is caught at its first access.
class HostGuard {
public:
    explicit HostGuard(PendingUses& uses) : uses_(uses) {}

    /// Makes the protection agree with the pending uses.
    void refresh();
    /// Reports a race, or else lets the host use its own bytes of a protected page.
    AfterFault onFault(Allocation& allocation, const Crash& fault);
    void afterInstruction();

    /// A system call fails on a protected page, and the runtime's own work is no race. So the pages
    /// that they use are lent to them, and stay open until they are taken back. The range is of
    /// addresses.
    using Loan = std::list<ByteRange>::iterator;
    Loan lend(ByteRange addresses);
    void takeBack(Loan loan);

    /// While this object exists, the runtime itself can use the memory that it has opened.
    class Opened {
    public:
        explicit Opened(HostGuard& guard, ByteRange addresses = {}) : guard_(guard) {
            ++guard_.openings_;
            open(addresses);
        }
        Opened(const Opened&) = delete;
        Opened& operator=(const Opened&) = delete;
        ~Opened();

        void open(ByteRange addresses);

    private:
        HostGuard& guard_;
        std::vector<Loan> loans_;
    };

private:
    struct SteppedPage {
        std::thread::id thread;
        ByteRange addresses;
        addressSpace::Allowed allowed;
    };

    addressSpace::Allowed allowedIn(Allocation& allocation, ByteRange range) const;

    PendingUses& uses_;
    PageRights wanted_;  ///< For the pending uses.
    PageRights actual_;  ///< With the pages that are lent or have been opened at a fault.
    std::list<ByteRange> lent_;
    std::vector<SteppedPage> stepped_;
    std::int64_t steps_ = 0;
    std::int64_t stepsSinceRefresh_ = 0;
    std::int64_t refreshes_ = 0;
    int openings_ = 0;
};

}  // namespace gridlens::runtime
