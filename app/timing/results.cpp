#include "app/timing/results.h"

#include <algorithm>

namespace gridlens {

std::string_view idOf(Cache cache) {
    return cache == Cache::Flushed ? "flushed" : "warm";
}

std::string_view idOf(Stop stop) {
    return std::array{"settled", "budget", "count", "once"}.at(static_cast<std::size_t>(stop));
}

std::string_view idOf(Origin origin) {
    return std::array{"measured", "recorded", "published", "estimated", "imported"}.at(
        static_cast<std::size_t>(origin));
}

std::optional<Ceilings> Results::ceilings() const {
    std::optional<Ceilings> highest;
    for (const Point& point : points) {
        if (!point.ceilings) continue;
        const Ceilings soFar = highest.value_or(Ceilings{});
        highest = {std::max(soFar.gigabytesPerSecond, point.ceilings->gigabytesPerSecond),
                   std::max(soFar.gigaflops, point.ceilings->gigaflops)};
    }
    return highest;
}

}  // namespace gridlens
