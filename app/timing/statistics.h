#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gridlens {

struct Summary {
    double median = 0;
    double least = 0;
    double greatest = 0;
    double lowerQuartile = 0;  ///< Half of the samples lie between these two: the spread to draw.
    double upperQuartile = 0;
    double noise = 0;  ///< The median's standard error, judged by the quartiles, as a share of it.
};

/// Needs at least one sample.
Summary summarise(std::vector<double> samples);

struct Point;
/// Of a point that has a time. An estimate's range takes the place of the quartiles.
Summary summaryOf(const Point& point);

inline double gigabytesPerSecond(std::int64_t bytes, double milliseconds) {
    return static_cast<double>(bytes) / milliseconds / 1e6;
}

inline double gigaflops(std::int64_t flops, double milliseconds) {
    return static_cast<double>(flops) / milliseconds / 1e6;
}

/// "41.2 ns", "1.237 ms", "2 s": at most that many digits, in the unit that suits.
std::string durationText(double milliseconds, int digits = 4);

}  // namespace gridlens
