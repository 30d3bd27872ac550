#pragma once

#include <map>

#include "app/runtime/byte_set.h"
#include "app/system/address_space.h"

namespace gridlens::runtime {

constexpr ByteRange allAddresses{0, std::int64_t{1} << 57};

/// What may be done on each page of the process. At first, everything may.
class PageRights {
public:
    addressSpace::Allowed at(std::int64_t address) const;
    /// Changes only this record.
    void set(ByteRange pages, addressSpace::Allowed allowed);
    /// These change the real pages too. The system takes time for every page, so it is told only of
    /// those that differ from this record.
    void apply(ByteRange pages, addressSpace::Allowed allowed);
    void apply(const PageRights& all);

private:
    /// Each entry holds from its address up to the next entry, which has other rights.
    std::map<std::int64_t, addressSpace::Allowed> changes_;
};

}  // namespace gridlens::runtime
