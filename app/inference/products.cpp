#include "app/inference/products.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "app/model/dim3.h"

namespace gridlens::inference {
namespace {

using Chosen = std::vector<const Factor*>;
using ProductVisitor = std::function<void(const Chosen&, const Measured&)>;

constexpr int mostFactors = 5;
constexpr int costOfFraction = 15;
constexpr std::int64_t largestProduct = std::int64_t{1} << 31;

void extend(const std::vector<Factor>& factors, std::size_t from, int most, Chosen& chosen,
            const Measured& values, const ProductVisitor& visit) {
    visit(chosen, values);
    if (std::ssize(chosen) == most) return;
    for (std::size_t i = from; i < factors.size(); ++i) {
        const auto sums = std::ranges::count_if(chosen, &Factor::isSum);
        // Only the one size of a cube comes three times.
        const auto isOtherSize = [&](const Factor& other) {
            return other.size != factors[i].size && !other.size.empty();
        };
        const int mostTimes =
            factors[i].size.empty() || std::ranges::any_of(factors, isOtherSize) ? 2 : 3;
        if (std::ranges::count(chosen, &factors[i]) == mostTimes || (factors[i].isSum && sums == 2))
            continue;
        Measured next;
        std::ranges::transform(values, factors[i].values, next.begin(), saturatingProduct);
        if (std::ranges::min(next) < 1 || std::ranges::max(next) > largestProduct) continue;
        chosen.push_back(&factors[i]);
        extend(factors, i, most, chosen, next, visit);
        chosen.pop_back();
    }
}

Product productOf(const Chosen& chosen, std::int64_t numerator, std::int64_t denominator) {
    Product product{{}, numerator, denominator};
    for (const Factor* factor : chosen) product.factors.push_back(*factor);
    return product;
}

}  // namespace

double Product::at(int point) const {
    double value = static_cast<double>(numerator) / static_cast<double>(denominator);
    for (const Factor& factor : factors) value *= static_cast<double>(factor.values.at(point));
    return value;
}

std::string Product::text() const {
    std::string text = numerator != 1 || factors.empty() ? std::to_string(numerator) : "";
    for (const Factor& factor : factors) text += (text.empty() ? "" : " * ") + factor.text;
    if (denominator != 1) return text + " /^ " + std::to_string(denominator);
    const bool isOneSum = numerator == 1 && factors.size() == 1 && text.starts_with('(');
    return isOneSum ? text.substr(1, text.size() - 2) : text;
}

bool Product::hasFactor(const std::string& text) const {
    return std::ranges::count(factors, text, &Factor::text) > 0;
}

void forEachProduct(const std::vector<Factor>& factors, int most, const ProductVisitor& visit) {
    Chosen chosen;
    Measured ones;
    ones.fill(1);
    extend(factors, 0, most, chosen, ones, visit);
}

std::optional<Product> exactProduct(const std::vector<Factor>& factors, const Measured& measured,
                                    int costOfConstant) {
    if (std::ranges::min(measured) < 1) return std::nullopt;
    std::optional<Product> best;
    int bestCost = 0;
    forEachProduct(factors, mostFactors, [&](const Chosen& chosen, const Measured& values) {
        for (int point = 1; point < pointCount; ++point) {
            if (measured[point] * values[0] != measured[0] * values[point]) return;
        }
        const std::int64_t common = std::gcd(measured[0], values[0]);
        const std::int64_t denominator = values[0] / common;
        if (denominator > 1 && (measured[0] != common || denominator > 4096)) return;
        int cost = chosen.empty() ? costOfConstant : denominator > 1 ? costOfFraction : 0;
        for (const Factor* factor : chosen) {
            // `rows * columns` says more than `256 * gridDim.x`, which is the same at round sizes.
            const bool isScaledGrid =
                factor->text.starts_with("gridDim") && measured[0] != factor->values[0];
            cost += factor->cost + (isScaledGrid ? 10 : 0);
        }
        if (best && cost >= bestCost) return;
        best = productOf(chosen, measured[0] / common, denominator);
        bestCost = cost;
    });
    return best;
}

std::optional<Product> nearestProduct(const std::vector<Factor>& factors,
                                      const Measured& measured) {
    std::vector<Factor> plain;
    std::ranges::copy_if(factors, std::back_inserter(plain), std::not_fn(&Factor::isSum));
    const auto sizes =
        std::ranges::count_if(plain, [](const Factor& factor) { return !factor.size.empty(); });

    std::optional<Product> best;
    double bestError = 0;
    forEachProduct(plain, mostFactors, [&](const Chosen& chosen, const Measured& values) {
        // An index with the wrong row length reaches about height * height, which is no shape.
        if (sizes > 1 && std::ranges::adjacent_find(chosen) != chosen.end()) return;
        double ratio = 0;
        for (int point = 0; point < pointCount; ++point)
            ratio += static_cast<double>(measured[point]) / static_cast<double>(values[point]) /
                     pointCount;
        const auto share =
            static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(1.2 / ratio)));
        const Product product =
            chosen.empty() ? productOf(chosen, std::ranges::max(measured), 1)
            : share > 1    ? productOf(chosen, 1, share)
                        : productOf(chosen, static_cast<std::int64_t>(std::ceil(ratio - 0.35)), 1);
        double error =
            0.02 * static_cast<double>(chosen.size()) + (product.denominator > 1 ? 0.1 : 0);
        if (product.numerator > 4 && !chosen.empty()) error += 0.5;
        for (int point = 0; point < pointCount; ++point)
            error += std::abs(std::log2(product.at(point) / static_cast<double>(measured[point]))) /
                     pointCount;
        if (error >= (best ? bestError : 1.2)) return;
        best = product;
        bestError = error;
    });
    return best;
}

bool covers(const Product& product, const Measured& measured) {
    for (int point = 0; point < pointCount; ++point) {
        if (product.at(point) < static_cast<double>(measured[point])) return false;
    }
    return true;
}

}  // namespace gridlens::inference
