// Usage: estimate-errors h100|h200 [all]
// Compares estimates with the times in tests/estimates. With "all", it lists every launch.
#include <fmt/format.h>

#include "tests/estimates/comparison.h"

int main(int argc, char** argv) {
    using namespace gridlens;
    const auto all =
        compareWithRecorded(argc > 1 ? argv[1] : "h100", [](const RecordedTime&) { return true; });
    std::vector<double> seconds;
    for (const Compared& each : all) {
        seconds.push_back(each.seconds);
        if (argc > 2)
            fmt::print("{} {} {} {} {:.2f} {}\n", each.kernel, toText(each.size),
                       toText(each.block), each.milliseconds,
                       each.estimate.milliseconds / each.milliseconds,
                       boundIds.at(static_cast<std::size_t>(each.estimate.bound().bound)));
    }
    for (const bool heldOut : {false, true}) {
        std::vector<Compared> part;
        std::ranges::copy_if(all, std::back_inserter(part),
                             [&](const Compared& each) { return each.isHeldOut == heldOut; });
        const Errors errors = errorsOf(part);
        fmt::print(
            "{}: {} launches, median error {:.1f}%, within 1.5 times {:.1f}%, in range {:.1f}%, "
            "pairs in order {:.1f}%, best block within 10% {:.1f}%\n",
            heldOut ? "Held out" : "Fitted", errors.launches, 100 * errors.median,
            100 * errors.withinHalf, 100 * errors.inRange, 100 * errors.inOrder,
            100 * errors.goodBest);
    }
    std::ranges::sort(seconds);
    fmt::print(
        "An estimate takes {:.0f} ms at the median, {:.0f} ms at the 90th percentile, and at most "
        "{:.0f} ms\n",
        1000 * seconds[seconds.size() / 2], 1000 * seconds[seconds.size() * 9 / 10],
        1000 * seconds.back());
}
