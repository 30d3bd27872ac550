#include "app/trace/spool.h"

#include <cstring>
#include <type_traits>

namespace gridlens::spool {
namespace {

// Each record's fields, for both directions. What holds no text or list travels as its bytes.
auto fieldsOf(Message& it) {
    return std::tie(it.id, it.arguments);
}
auto fieldsOf(Site& it) {
    return std::tie(it.stack, it.unit, it.entry);
}
auto fieldsOf(MemoryRegion& it) {
    return std::tie(it.kind, it.name, it.address, it.bytes, it.sizeIsKnown, it.pitched, it.symbol,
                    it.place);
}
auto fieldsOf(TimelineStep& it) {
    return std::tie(it.kind, it.call, it.place, it.to, it.from, it.bytes, it.error, it.launch);
}
auto fieldsOf(LaunchState& state) {
    LaunchRecord& it = state.launch;
    return std::tie(state.index, it.number, it.unit, it.entry, it.kernel, it.grid, it.block,
                    it.sharedBytes, it.mostSharedBytes, it.arguments, it.memory, it.ran,
                    it.blocksChecked, it.counters);
}
auto fieldsOf(ProgramFinding& it) {
    return std::tie(it.kind, it.isError, it.place, it.count, it.description, it.step);
}
auto fieldsOf(ProgramNote& it) {
    return std::tie(it.place, it.description);
}

/// `move(address, bytes)` reads or writes.
template <class T, class Move>
void transfer(T& value, Move& move) {
    if constexpr (std::is_trivially_copyable_v<T>) {
        move(&value, sizeof value);
    } else if constexpr (requires { value.resize(0); }) {
        auto size = static_cast<std::uint16_t>(std::min<std::size_t>(value.size(), UINT16_MAX));
        transfer(size, move);
        value.resize(size);
        for (auto& item : value) transfer(item, move);
    } else {
        std::apply([&move](auto&... fields) { (transfer(fields, move), ...); }, fieldsOf(value));
    }
}

template <std::size_t... indices>
Record blankRecord(std::size_t index, std::index_sequence<indices...> /*all*/) {
    return std::array{Record(std::in_place_index<indices>)...}.at(index);
}

}  // namespace

std::string ptxFileOf(int unit, Form form) {
    return std::to_string(unit) + (form == Form::Debug ? ".debug.ptx" : ".ptx");
}

std::string placeholder(char mark, int number) {
    return mark + std::to_string(number) + mark;
}

void Writer::add(Record record) {
    std::string bytes(1, static_cast<char>(record.index()));
    const auto append = [&bytes](const void* from, std::size_t size) {
        bytes.append(static_cast<const char*>(from), size);
    };
    std::visit([&append](auto& body) { transfer(body, append); }, record);
    file_ << bytes << std::flush;
}

void read(const std::filesystem::path& path, const std::function<void(Record&&)>& onRecord) {
    constexpr std::size_t kinds = std::variant_size_v<Record>;
    std::ifstream file(path, std::ios::binary);
    const auto take = [&file](void* to, std::size_t size) {
        file.read(static_cast<char*>(to), static_cast<std::streamsize>(size));
    };
    for (std::size_t index = 0; (index = file.get()) < kinds;) {
        Record record = blankRecord(index, std::make_index_sequence<kinds>());
        std::visit([&take](auto& body) { transfer(body, take); }, record);
        if (file) onRecord(std::move(record));
    }
}

}  // namespace gridlens::spool
