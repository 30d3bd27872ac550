#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

/// Finds the expression behind a few measured numbers, such as `3 * width * height`.
namespace gridlens::inference {

/// A kernel is tried with this many sets of values.
constexpr int pointCount = 5;

/// One number for each set of values.
using Measured = std::array<std::int64_t, pointCount>;

struct Factor {
    std::string text;  ///< "width", or "(n + k - 1)".
    Measured values{};
    std::string size;  ///< The size that it grows with. Empty for a setting or for blockDim.
    int cost = 10;     ///< Of several products that fit, the cheapest is taken.
    bool isSum = false;
};

/// numerator * factors / denominator.
struct Product {
    std::vector<Factor> factors;
    std::int64_t numerator = 1;
    std::int64_t denominator = 1;

    double at(int point) const;
    std::string text() const;
    bool hasFactor(const std::string& text) const;
};

/// Calls `visit` with each product of up to `most` of the factors, and its value at each point. A
/// factor may come more than once.
void forEachProduct(
    const std::vector<Factor>& factors, int most,
    const std::function<void(const std::vector<const Factor*>&, const Measured&)>& visit);

/// The simplest product that gives exactly these numbers. A plain number has `costOfConstant`.
std::optional<Product> exactProduct(const std::vector<Factor>& factors, const Measured& measured,
                                    int costOfConstant = 0);

/// The product that comes nearest to these numbers, with a round coefficient. Nothing if none is
/// within a factor of two.
std::optional<Product> nearestProduct(const std::vector<Factor>& factors, const Measured& measured);

bool covers(const Product& product, const Measured& measured);

}  // namespace gridlens::inference
