#include "app/runtime/page_rights.h"

#include <iterator>

namespace gridlens::runtime {

using addressSpace::Allowed;

Allowed PageRights::at(std::int64_t address) const {
    const auto next = changes_.upper_bound(address);
    return next == changes_.begin() ? Allowed::Everything : std::prev(next)->second;
}

void PageRights::set(ByteRange pages, Allowed allowed) {
    if (pages.isEmpty()) return;
    const Allowed after = at(pages.end);
    changes_.erase(changes_.lower_bound(pages.first), changes_.upper_bound(pages.end));
    if (at(pages.first) != allowed) changes_[pages.first] = allowed;
    if (after != allowed) changes_[pages.end] = after;
}

void PageRights::apply(ByteRange pages, Allowed allowed) {
    for (std::int64_t first = pages.first, end = 0; first < pages.end; first = end) {
        const auto next = changes_.upper_bound(first);
        end = next == changes_.end() ? pages.end : std::min(pages.end, next->first);
        if (at(first) != allowed) addressSpace::protect(first, end - first, allowed);
    }
    set(pages, allowed);
}

void PageRights::apply(const PageRights& all) {
    std::int64_t first = 0;
    for (const auto& [end, allowed] : all.changes_) {
        apply({first, end}, all.at(first));
        first = end;
    }
    apply({first, allAddresses.end}, Allowed::Everything);
}

}  // namespace gridlens::runtime
