#include "app/trace/spool.h"

#include <type_traits>

namespace gridlens::spool {
namespace {

// Each record's fields, for both directions. A type with no text or list is copied as bytes.
auto fieldsOf(Message& it) {
    return std::tie(it.id, it.arguments);
}
auto fieldsOf(MessageArgument& it) {
    return std::tie(it.value);
}
auto fieldsOf(Site& it) {
    return std::tie(it.stack, it.unit, it.entry);
}
auto fieldsOf(MemoryRegion& it) {
    return std::tie(it.kind, it.name, it.address, it.bytes, it.sizeIsKnown, it.pitched, it.symbol,
                    it.place);
}
auto fieldsOf(TimelineStep& it) {
    return std::tie(it.kind, it.call, it.place, it.to, it.from, it.bytes, it.error, it.launch,
                    it.memory);
}
auto fieldsOf(LaunchState& state) {
    LaunchRecord& it = state.launch;
    return std::tie(state.index, it.number, it.unit, it.entry, it.kernel, it.grid, it.block,
                    it.sharedBytes, it.mostSharedBytes, it.arguments, it.memory, it.device, it.ran,
                    it.blocksChecked, it.blocksCounted, it.sameAs, it.counters);
}
auto fieldsOf(ProgramFinding& it) {
    return std::tie(it.kind, it.isError, it.place, it.count, it.description, it.step,
                    it.unwrittenRegion, it.isHostsPointer);
}
auto fieldsOf(UnaskedFailure& it) {
    return std::tie(it.place, it.step, it.error, it.meaning, it.libraryCall, it.cause);
}
auto fieldsOf(ProgramNote& it) {
    return std::tie(it.place, it.description, it.lacksMemory);
}

template <class... Types>
void emplaceBlank(std::variant<Types...>& value, std::size_t index) {
    if (index < sizeof...(Types)) value = std::array{std::variant<Types...>(Types())...}[index];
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
    } else if constexpr (requires { value.valueless_by_exception(); }) {
        auto index = static_cast<std::uint8_t>(value.index());
        transfer(index, move);
        if (index != value.index()) emplaceBlank(value, index);
        std::visit([&move](auto& held) -> void { transfer(held, move); }, value);
    } else {
        std::apply([&move](auto&... fields) -> void { (transfer(fields, move), ...); },
                   fieldsOf(value));
    }
}

}  // namespace

std::string ptxFileOf(int unit, Form form) {
    return std::to_string(unit) + (form == Form::Debug ? ".debug.ptx" : ".ptx");
}

std::string placeholder(char mark, int number) {
    return mark + std::to_string(number) + mark;
}

void Writer::add(Record record) {
    std::string bytes;
    const auto append = [&bytes](const void* from, std::size_t size) {
        bytes.append(static_cast<const char*>(from), size);
    };
    transfer(record, append);
    file_ << bytes << std::flush;
}

void read(const std::filesystem::path& path, const std::function<void(Record&&)>& onRecord) {
    std::ifstream file(path, std::ios::binary);
    const auto take = [&file](void* to, std::size_t size) {
        file.read(static_cast<char*>(to), static_cast<std::streamsize>(size));
    };
    while (file.peek() >= 0 && file.peek() < int{std::variant_size_v<Record>}) {
        Record record;
        transfer(record, take);
        if (file) onRecord(std::move(record));
    }
}

}  // namespace gridlens::spool
