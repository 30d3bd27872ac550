#include "app/sim/copy_on_write.h"

#include <algorithm>

namespace gridlens::sim {
namespace {

/// One block may write gigabytes. Past this limit, its oldest stores are dropped.
constexpr std::size_t mostRememberedBytes = 8 << 20;

}  // namespace

void CopyOnWrite::clear() {
    journal_.clear();
    journalData_.clear();
    if (!pages_.empty()) pages_.clear();
}

void CopyOnWrite::read(const Buffer& buffer, std::int64_t offset, std::int64_t bytes,
                       std::byte* to) {
    applyJournal(buffer);
    const int shift = std::countr_zero(static_cast<unsigned>(buffer.type.bytes));
    if (pages_.empty() && ((offset | bytes) & (buffer.type.bytes - 1)) == 0) {
        return buffer.generate(offset >> shift, bytes >> shift, to);
    }
    for (std::int64_t done = 0; done < bytes;) {
        const std::int64_t start = (offset + done) / pageBytes * pageBytes;
        const std::int64_t within = offset + done - start;
        const std::int64_t length = std::min(bytes - done, pageBytes - within);
        Page fresh;
        const auto found = pages_.find(start);
        if (found == pages_.end())
            buffer.generate(start >> shift, pageBytes >> shift, fresh.data());
        std::memcpy(to + done, (found == pages_.end() ? fresh : found->second).data() + within,
                    length);
        done += length;
    }
}

void CopyOnWrite::write(const Buffer& buffer, std::int64_t offset, std::int64_t bytes,
                        const std::byte* from) {
    makeRoom();
    if (!pages_.empty()) return writePages(buffer, offset, bytes, from);
    journal_.emplace_back(offset, bytes);
    journalData_.insert(journalData_.end(), from, from + bytes);
}

std::byte* CopyOnWrite::cellAt(const Buffer& buffer, std::int64_t offset) {
    makeRoom();
    if (!journal_.empty()) applyJournal(buffer);
    return &pageAt(buffer, offset & -pageBytes)[offset & (pageBytes - 1)];
}

void CopyOnWrite::makeRoom() {
    if (journalData_.size() + pages_.size() * pageBytes > mostRememberedBytes) clear();
}

CopyOnWrite::Page& CopyOnWrite::pageAt(const Buffer& buffer, std::int64_t start) {
    const auto [page, isNew] = pages_.try_emplace(start);
    if (isNew) {
        buffer.generate(start / buffer.type.bytes, pageBytes / buffer.type.bytes,
                        page->second.data());
    }
    return page->second;
}

void CopyOnWrite::applyJournal(const Buffer& buffer) {
    const std::byte* from = journalData_.data();
    for (const auto& [offset, bytes] : journal_) {
        writePages(buffer, offset, bytes, from);
        from += bytes;
    }
    journal_.clear();
    journalData_.clear();
}

void CopyOnWrite::writePages(const Buffer& buffer, std::int64_t offset, std::int64_t bytes,
                             const std::byte* from) {
    for (std::int64_t done = 0; done < bytes;) {
        const std::int64_t start = (offset + done) / pageBytes * pageBytes;
        const std::int64_t within = offset + done - start;
        const std::int64_t length = std::min(bytes - done, pageBytes - within);
        std::memcpy(pageAt(buffer, start).data() + within, from + done, length);
        done += length;
    }
}

}  // namespace gridlens::sim
