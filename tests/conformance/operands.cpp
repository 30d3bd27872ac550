#include <bit>
#include <cmath>
#include <numbers>
#include <random>

#include "app/model/dim3.h"
#include "app/model/half.h"
#include "tests/conformance/trial.h"

namespace gridlens::conformance {
namespace {

using Kind = ptx::Type::Kind;
using Values = std::vector<std::uint64_t>;

std::uint64_t floatBits(double value, int bytes) {
    if (bytes == 2) return halfBits(value);
    return bytes == 4 ? std::bit_cast<std::uint32_t>(static_cast<float>(value))
                      : std::bit_cast<std::uint64_t>(value);
}

// The lists begin with the values that matter most, since more operands take fewer of each.

Values integerEdges(int bytes) {
    const std::uint64_t sign = std::uint64_t{1} << (8 * bytes - 1);
    const auto minus = [](std::uint64_t value) { return 0 - value; };
    Values edges{0,  1,  minus(1), sign,      sign - 1, 32,  31,  8,
                 33, 2,  64,       minus(2),  63,       16,  15,  7,
                 3,  65, sign + 1, minus(33), 255,      256, 257, 0xffffff};
    for (const int bit : {7, 8, 11, 15, 16, 24, 31, 32, 53}) {
        const std::uint64_t power = std::uint64_t{1} << bit;
        edges.insert(edges.end(), {power - 1, power, power + 1, power + 3, minus(power + 1)});
    }
    edges.insert(edges.end(), {65504, 65519, 65520});
    return edges;
}

Values floatEdges(int bytes) {
    const auto of = [bytes](double value) { return floatBits(value, bytes); };
    const std::uint64_t sign = of(-0.0);
    const std::uint64_t infinity = of(INFINITY);
    const std::uint64_t normal = infinity & (0 - infinity);
    const std::uint64_t quiet = infinity | normal / 2;
    Values edges{0,
                 of(1),
                 quiet | 0x12,
                 sign,
                 infinity,
                 sign | 1,
                 of(-1) + 1,
                 sign | infinity | 0x35,
                 infinity - 1,
                 sign | infinity,
                 normal,
                 normal - 1,
                 of(-1),
                 of(1) - 1,
                 of(0.5),
                 of(3),
                 1,
                 of(-2.5),
                 sign | normal,
                 sign | (infinity - 1),
                 of(2),
                 of(0.1),
                 sign | quiet | 0x7,
                 infinity - normal - normal / 2};
    for (const double value : {1.5,
                               2.5,
                               0.49999,
                               127.5,
                               128.5,
                               255.5,
                               32767.5,
                               32768.5,
                               65504.0,
                               65519.9,
                               65520.0,
                               65535.5,
                               0x1p31,
                               0x1p32,
                               0x1p63,
                               0x1p64,
                               0x1p-24,
                               0x1p-25,
                               0x1.8p-24,
                               0x1.ffcp-15,
                               0x1p-149,
                               0x1p-150,
                               0x1.fffffep-127,
                               0x1.ffffffp127,
                               std::numbers::pi,
                               std::numbers::pi / 2,
                               88.5,
                               710.0,
                               1e6}) {
        edges.insert(edges.end(), {of(value), of(-value), of(value) - 1});
    }
    return edges;
}

Values edgesOf(ptx::Type type) {
    if (type.kind == Kind::Predicate) return {0, 1};
    if (type.kind == Kind::Float) return floatEdges(type.bytes);
    if (type.kind != Kind::HalfPair) return integerEdges(type.bytes);
    const Values halves = floatEdges(2);
    Values pairs = halves;
    for (std::size_t i = 0; i < pairs.size(); ++i) pairs[i] |= halves[(i + 5) % 24] << 16;
    return pairs;
}

/// Any bits at all, or more often a number of a size at which operands round against each other.
std::uint64_t randomValue(ptx::Type type, std::mt19937_64& random) {
    if (type.kind == Kind::HalfPair) {
        const std::uint64_t low = randomValue({Kind::Float, 2}, random) & 0xffff;
        return low | randomValue({Kind::Float, 2}, random) << 16;
    }
    const std::uint64_t bits = random();
    const std::uint64_t choice = random();
    if (type.kind == Kind::Predicate) return bits & 1;
    if (choice % 4 == 0) return bits;
    const auto signedBits = static_cast<std::int64_t>(bits);
    if (type.kind != Kind::Float) return signedBits >> (63 - choice / 4 % (8 * type.bytes));
    const int exponent = static_cast<int>(choice / 4 % 10) - 66;
    return floatBits(std::ldexp(static_cast<double>(signedBits), exponent), type.bytes);
}

}  // namespace

void chooseOperands(Trial& trial, std::span<const std::string> types, int randomCases) {
    constexpr std::array<std::size_t, 5> edgesEach{0, 128, 24, 9, 5};
    std::vector<Values> edges;
    std::int64_t combinations = 1;
    for (const auto& name : types) {
        Values& values = edges.emplace_back(edgesOf(trial.operands.emplace_back(storedType(name))));
        values.resize(std::min(values.size(), edgesEach.at(types.size())));
        combinations *= std::ssize(values);
    }
    trial.threads = trial.cases = static_cast<int>(
        divideRoundingUp(combinations + randomCases, Trial::blockThreads) * Trial::blockThreads);

    std::mt19937_64 random(1);
    std::int64_t period = 1;
    for (std::size_t operand = 0; operand < types.size(); ++operand) {
        const ptx::Type type = trial.operands[operand];
        const Values& values = edges[operand];
        for (int i = 0; i < trial.cases; ++i) {
            const std::uint64_t bits =
                i < combinations ? values[i / period % values.size()] : randomValue(type, random);
            trial.in.append(reinterpret_cast<const char*>(&bits), type.bytes);
        }
        period *= std::ssize(values);
    }
}

}  // namespace gridlens::conformance
