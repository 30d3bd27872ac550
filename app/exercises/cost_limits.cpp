#include "app/exercises/cost_limits.h"

#include <algorithm>

namespace gridlens::exercises {
namespace {

struct Reading {
    std::string_view counter;
    std::int64_t value;
    Message excess;  ///< Still without its figures.
};

std::vector<Reading> readingsOf(const Counters& counters) {
    return {{"global_load_requests", counters.loads.requests, message("puzzle.load-requests")},
            {"global_load_sectors", counters.loads.sectors, message("puzzle.load-sectors")},
            {"global_store_requests", counters.stores.requests, message("puzzle.store-requests")},
            {"global_store_sectors", counters.stores.sectors, message("puzzle.store-sectors")},
            {"global_atomic_requests", counters.atomics.requests, message("puzzle.atomics")},
            {"shared_wavefronts", counters.sharedWavefronts, message("puzzle.wavefronts")}};
}

Reading readingOf(const Counters& counters, std::string_view counter) {
    const auto all = readingsOf(counters);
    return *std::ranges::find(all, counter, &Reading::counter);
}

}  // namespace

std::vector<std::string_view> limitedCounters() {
    std::vector<std::string_view> names;
    for (const Reading& reading : readingsOf({})) names.push_back(reading.counter);
    return names;
}

std::optional<Message> excessOf(const CostLimit& limit, const Counters& answer,
                                const Counters& solution) {
    Reading spent = readingOf(answer, limit.counter);
    const double allowed =
        limit.timesSolution * static_cast<double>(readingOf(solution, limit.counter).value);
    if (static_cast<double>(spent.value) <= allowed) return std::nullopt;
    spent.excess.arguments = {groupedDigits(spent.value),
                              groupedDigits(static_cast<std::int64_t>(allowed))};
    return spent.excess;
}

}  // namespace gridlens::exercises
