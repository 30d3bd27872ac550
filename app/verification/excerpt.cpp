#include "app/verification/excerpt.h"

#include <cmath>
#include <limits>

namespace gridlens {
namespace {

constexpr std::int64_t mostShownWhole = 64;
constexpr std::int64_t keptAtEachEnd = 3;

std::vector<std::int64_t> keptOf(std::int64_t count) {
    std::vector<std::int64_t> kept;
    for (std::int64_t i = 0; i < count; ++i) {
        if (count > mostShownWhole && i == keptAtEachEnd) i = count - keptAtEachEnd;
        kept.push_back(i);
    }
    return kept;
}

}  // namespace

Excerpt excerptOf(const Buffer& buffer, const HostMemory& memory) {
    const Dim3 shape = buffer.shape;
    Excerpt excerpt{buffer.name, shape, keptOf(shape.x), keptOf(shape.y * shape.z)};
    for (const auto row : excerpt.rows) {
        for (const auto column : excerpt.columns) {
            excerpt.values.push_back(
                buffer.type.text(bitsAt(buffer, memory, row * shape.x + column)));
        }
    }
    double least = std::numeric_limits<double>::quiet_NaN();
    double greatest = least;
    for (std::int64_t i = 0, cells = buffer.cells(); i < cells; ++i) {
        const double value = buffer.type.valueOf(bitsAt(buffer, memory, i));
        if (value < least || std::isnan(least)) least = value;
        if (value > greatest || std::isnan(greatest)) greatest = value;
    }
    excerpt.least = buffer.type.text(buffer.type.bitsOf(least));
    excerpt.greatest = buffer.type.text(buffer.type.bitsOf(greatest));
    return excerpt;
}

}  // namespace gridlens
