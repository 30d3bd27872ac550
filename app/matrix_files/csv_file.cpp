#include <algorithm>
#include <cctype>
#include <cstring>

#include "app/formats/csv.h"
#include "app/matrix_files/matrix_files.h"

namespace gridlens {
namespace {

constexpr ScalarType int64{ScalarType::Kind::Signed, 8};

void append(std::string& bytes, std::uint64_t bits) {
    bytes.append(reinterpret_cast<const char*>(&bits), sizeof bits);
}

}  // namespace

LoadedCells readCsv(std::string_view given, const std::string& file) {
    LoadedCells cells{.shape = {0, 0}, .type = float64};
    std::string integers;  // The same cells, exactly, as long as all are whole numbers.

    bool hasLabels = false;
    for (auto& [line, fields] : csvRowsOf(withAsciiSigns(given))) {
        const auto isNumber = [](const std::string& field) {
            return float64.parse(field).has_value();
        };
        if (cells.shape.y == 0 && std::ranges::none_of(fields, isNumber)) continue;
        if (cells.shape.y == 0)
            hasLabels = !fields[0].empty() && std::isdigit(fields[0][0] & 0xff) == 0 &&
                        !isNumber(fields[0]);
        if (hasLabels) fields.erase(fields.begin());
        if (cells.shape.y > 0 && std::ssize(fields) != cells.shape.x)
            throw Failure(message("data.ragged", file, line, std::ssize(fields), cells.shape.x));
        cells.shape = {std::ssize(fields), cells.shape.y + 1};
        for (const std::string& field : fields) {
            const auto bits = float64.parse(field);
            if (!bits) throw Failure(message("data.not-a-number", file, line, field.substr(0, 40)));
            if (const auto whole = int64.parse(field)) append(integers, *whole);
            append(cells.bytes, *bits);
        }
    }
    if (cells.bytes.empty()) throw Failure(message("data.no-numbers", file));
    if (cells.shape.x == 1) cells.shape = {cells.shape.y};
    if (integers.size() == cells.bytes.size())
        std::tie(cells.type, cells.bytes) = std::tie(int64, integers);
    cells.findRange();
    return cells;
}

std::string writeCsv(const Buffer& buffer, std::string_view cells) {
    const std::int64_t columns = buffer.shape.axes() == 1 ? 1 : buffer.shape.x;
    std::string text;
    for (std::int64_t index = 0; index < buffer.cells(); ++index) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, &cells[index * buffer.type.bytes], buffer.type.bytes);
        text.append(buffer.type.text(bits)).push_back((index + 1) % columns == 0 ? '\n' : ',');
    }
    return text;
}

}  // namespace gridlens
