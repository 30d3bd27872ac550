#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cstring>

#include "app/matrix_files/matrix_files.h"

namespace gridlens {
namespace {

constexpr std::string_view npyMagic = "\x93NUMPY";
constexpr std::string_view kindLetters = "iuf";  // In the order of ScalarType::Kind.

/// The header is a Python dictionary. This is the text from a key's value on, or nothing.
std::string_view valueIn(std::string_view header, const std::string& key) {
    const std::size_t at = header.find("'" + key + "':");
    if (at == std::string_view::npos) return {};
    return header.substr(
        std::min(header.find_first_not_of(' ', at + key.size() + 3), header.size()));
}

/// From a value such as '<f4'.
std::optional<ScalarType> typeIn(std::string_view value) {
    if (value.size() < 5 || value[0] != '\'' || value[4] != '\'') return std::nullopt;
    const std::size_t kind = kindLetters.find(value[2] == 'b' ? 'u' : value[2]);
    if (kind == std::string_view::npos ||
        std::string_view(value[2] == 'f' ? "248" : "1248").find(value[3]) == std::string_view::npos)
        return std::nullopt;
    return ScalarType{static_cast<ScalarType::Kind>(kind), value[3] - '0'};
}

/// From a value such as (6, 8), where the axis that varies slowest comes first.
std::vector<std::int64_t> extentsIn(std::string_view value) {
    std::vector<std::int64_t> extents;
    value = value.substr(0, value.find(')'));
    for (std::size_t at = 0;
         (at = value.find_first_of("0123456789", at)) != std::string_view::npos;)
        at = std::from_chars(&value[at], value.data() + value.size(), extents.emplace_back()).ptr -
             value.data();
    return extents;
}

/// NumPy saves a transposed array with its first axis varying fastest.
std::string fromFortranOrder(const LoadedCells& cells, const std::vector<std::int64_t>& extents) {
    std::string bytes;
    for (std::int64_t index = 0; index < cells.count(); ++index) {
        std::int64_t from = 0;
        std::int64_t rest = index;
        for (std::size_t axis = extents.size(); axis-- > 0; rest /= extents[axis])
            from = from * extents[axis] + rest % extents[axis];
        bytes.append(cells.bytes, from * cells.type.bytes, cells.type.bytes);
    }
    return bytes;
}

}  // namespace

LoadedCells readNpy(std::string_view bytes, const std::string& file) {
    const auto damaged = [&file] { return Failure(message("data.damaged", file)); };
    if (!bytes.starts_with(npyMagic) || bytes.size() < 12) throw damaged();
    const std::size_t lengthBytes = bytes[6] == 1 ? 2 : 4;
    std::size_t length = 0;
    std::memcpy(&length, &bytes[8], lengthBytes);
    bytes.remove_prefix(8 + lengthBytes);
    if (length > bytes.size()) throw damaged();
    const std::string_view header = bytes.substr(0, length);
    const std::string_view described = valueIn(header, "descr");
    const auto type = typeIn(described);
    if (!type) throw Failure(message("data.npy-type", file));

    LoadedCells cells{.type = *type, .bytes = std::string(bytes.substr(length))};
    const auto extents = extentsIn(valueIn(header, "shape"));
    for (int axis = 0; axis < std::ssize(extents); ++axis) {
        std::int64_t& side = cells.shape[std::min(axis, 2)];
        side = saturatingProduct(side, extents[extents.size() - 1 - axis]);
    }
    if (saturatingProduct(cells.shape.count(), type->bytes) != std::ssize(cells.bytes))
        throw damaged();
    if (cells.bytes.empty()) throw Failure(message("data.no-numbers", file));
    if (valueIn(header, "fortran_order").starts_with("True"))
        cells.bytes = fromFortranOrder(cells, extents);
    for (auto cell = cells.bytes.begin(); described[1] == '>' && cell != cells.bytes.end();
         cell += type->bytes)
        std::reverse(cell, cell + type->bytes);

    if (*type == uint8 && extents.size() == 3 && (cells.shape.x == 3 || cells.shape.x == 4)) {
        cells.channels = static_cast<int>(cells.shape.x);
        cells.shape = {cells.shape.y, cells.shape.z};
    }
    cells.findRange();
    return cells;
}

std::string writeNpy(const Buffer& buffer, std::string_view cells) {
    std::vector<std::int64_t> extents;
    for (int axis = buffer.shape.axes(); axis-- > 0;) extents.push_back(buffer.shape[axis]);
    if (buffer.pictureChannels > 1) {
        extents.back() /= buffer.pictureChannels;
        extents.push_back(buffer.pictureChannels);
    }
    std::string header =
        fmt::format("{{'descr': '<{}{}', 'fortran_order': False, 'shape': ({},), }}",
                    kindLetters[static_cast<int>(buffer.type.kind)], buffer.type.bytes,
                    fmt::join(extents, ", "));
    header.resize(117, ' ');  // The cells must start at a multiple of 64 bytes.
    return std::string(npyMagic) + std::string{1, 0, 118, 0} + header + '\n' + std::string(cells);
}

}  // namespace gridlens
