#include "app/sim/texture_filter.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "app/model/half.h"
#include "app/model/vectorised.h"

namespace gridlens::sim {
namespace {

using Edge = Texture::Edge;

/// An index is at most one length outside the period that it repeats with.
void bringWithin(ByLane<int>& indices, int length, Edge edge) {
    if (edge == Edge::Clamp) {
        for (int& index : indices) index = std::min(std::max(index, 0), length - 1);
    } else if (edge == Edge::Border) {
        for (int& index : indices) index = (index >= 0) & (index < length) ? index : borderIndex;
    } else {
        const int period = edge == Edge::Mirror ? 2 * length : length;
        for (int& index : indices) {
            const int place = index + (index < 0 ? period : index >= period ? -period : 0);
            index = place < length ? place : period - 1 - place;
        }
    }
}

/// A NaN or a subnormal counts as 0, and nothing lies further out than 2^30.
float tamed(float coordinate) {
    constexpr std::uint32_t sign = 0x8000'0000;
    constexpr auto least = std::bit_cast<std::uint32_t>(0x1p-126F);
    constexpr auto infinity = std::bit_cast<std::uint32_t>(HUGE_VALF);
    const auto bits = std::bit_cast<std::uint32_t>(coordinate);
    const std::uint32_t size = bits & ~sign;
    const auto counts = static_cast<std::uint32_t>(size - least <= infinity - least);
    return std::bit_cast<float>(
        counts * ((bits & sign) | std::min(size, std::bit_cast<std::uint32_t>(0x1p30F))));
}

void placeAlong(const ByLane<float>& coordinates, int length, Edge edge, bool isNormalised,
                bool blends, Neighbours& placed) {
    if (!isNormalised && edge != Edge::Border) edge = Edge::Clamp;
    const double scale = isNormalised ? length : 1;
    const double period = edge == Edge::Wrap ? 1 : edge == Edge::Mirror ? 2 : 0;
    const double perPeriod = period == 0 ? 0 : 1 / period;
    // A normalised coordinate is first cut to a fixed number of bits after the point.
    const int bits = std::clamp(static_cast<int>(std::bit_width(length - 1U)) + 8, 21, 23);
    const double steps = isNormalised ? 1 << bits : 0x1p40;
    const double shift = blends ? (0.5 / wholeWeight - 0.5) : 0;
    // In short loops, for which the compiler can use vectors.
    ByLane<double> places;
    for (int lane = 0; lane < warpSize; ++lane) {
        const double place = std::floor(tamed(coordinates[lane]) * steps) * (1 / steps);
        places[lane] = (place - std::floor(place * perPeriod) * period) * scale + shift;
    }
    for (double& place : places) place = std::clamp(place, -2.0, 2.0 * length + 1);
    ByLane<int> firsts;
    for (int lane = 0; lane < warpSize; ++lane) {
        const auto fixed = static_cast<int>(std::floor(places[lane] * wholeWeight));
        firsts[lane] = fixed >> 8;
        placed.weight[lane] = fixed & (wholeWeight - 1);
    }
    for (int side = 0; side < 2; ++side) {
        for (int lane = 0; lane < warpSize; ++lane) placed.index[side][lane] = firsts[lane] + side;
        bringWithin(placed.index[side], length, edge);
    }
    if (edge != Edge::Clamp) return;
    for (int lane = 0; lane < warpSize; ++lane)
        placed.weight[lane] *= static_cast<int>(static_cast<unsigned>(firsts[lane]) < length - 1U);
}

/// Turns a direction into a place on a face, and returns the face.
int faceOf(float& x, float& y, float z) {
    const int axis = std::abs(z) >= std::max(std::abs(x), std::abs(y)) ? 2
                     : std::abs(y) >= std::abs(x)                      ? 1
                                                                       : 0;
    const float major = std::array{x, y, z}[axis];
    const int face = 2 * axis + (major < 0 ? 1 : 0);
    const float across = std::array{-z, z, x, x, x, -x}[face];
    const float down = std::array{-y, -y, z, -z, -y, -y}[face];
    x = (across / std::abs(major) + 1) / 2;
    y = (down / std::abs(major) + 1) / 2;
    return face;
}

template <class T, class Convert>
void convertEach(const Texture& texture, const std::byte* stored, Texels& texels, Convert convert) {
    const std::size_t channels = texture.channels;
    for (std::size_t i = 0; i < channels; ++i) {
        for (std::size_t lane = 0; lane < warpSize; ++lane) {
            T value;
            std::memcpy(&value, stored + (lane * channels + i) * sizeof value, sizeof value);
            texels[i][lane] = std::bit_cast<std::uint32_t>(convert(value));
        }
    }
}

template <class T>
void convertIntegers(const Texture& texture, const std::byte* stored, Texels& texels) {
    convertEach<T>(texture, stored, texels, [](T value) { return int{value}; });
}

int largestOf(ScalarType type) {
    return (1 << (8 * type.bytes - (type.kind == ScalarType::Kind::Signed ? 1 : 0))) - 1;
}

std::uint32_t asShare(int value, int largest) {
    return std::bit_cast<std::uint32_t>(
        std::max(-1.0F, static_cast<float>(value) / static_cast<float>(largest)));
}

/// `upper` takes its share of `lower`.
void split(ByLane<int>& lower, ByLane<int>& upper, const ByLane<int>& shares, int rounding) {
    for (int lane = 0; lane < warpSize; ++lane) {
        upper[lane] = (lower[lane] * shares[lane] + rounding) >> 8;
        lower[lane] -= upper[lane];
    }
}

/// Integers are blended to 16 bits, and only then become floats.
void blendIntegers(ScalarType type, std::span<const Texels> corners, const Weights& weights,
                   int channel, ByLane<std::uint32_t>& blended) {
    const bool isSigned = type.kind == ScalarType::Kind::Signed;
    ByLane<int> sums{};
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        for (int lane = 0; lane < warpSize; ++lane)
            sums[lane] += weights[corner][lane] * static_cast<int>(corners[corner][channel][lane]);
    }
    for (int lane = 0; lane < warpSize; ++lane) {
        const int sum = sums[lane];
        const int wide = type.bytes == 2 ? (sum + 128) >> 8
                         : isSigned      ? sum + (((sum >> 4) + (sum >> 12) + 4) >> 3)
                                         : sum + ((sum + 128) >> 8);
        blended[lane] = asShare(wide, isSigned ? INT16_MAX : UINT16_MAX);
    }
}

/// Adds up to four texels of one slice. Each keeps only the bits that lie within `keptBits` of the
/// top of the largest, and a subnormal one counts as 0.
void addSlice(std::span<const Texels> corners, const ByLane<int>* weights, int channel,
              int keptBits, ByLane<double>& sums) {
    constexpr std::uint32_t exponent = 0x7f80'0000;
    std::array<ByLane<std::uint32_t>, 4> values;
    ByLane<std::uint32_t> top{};
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        for (int lane = 0; lane < warpSize; ++lane) {
            const std::uint32_t bits = corners[corner][channel][lane];
            values[corner][lane] =
                (weights[corner][lane] != 0) & ((bits & exponent) != 0) ? bits : 0;
            top[lane] = std::max(top[lane], values[corner][lane] & exponent);
        }
    }
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        for (int lane = 0; lane < warpSize; ++lane) {
            const std::int64_t power = static_cast<std::int64_t>(top[lane] >> 23) - 126 - keptBits;
            const auto unit = std::bit_cast<double>((1023 + power) << 52);
            const auto perUnit = std::bit_cast<double>((1023 - power) << 52);
            const double value = std::bit_cast<float>(values[corner][lane]);
            sums[lane] += weights[corner][lane] * std::trunc(value * perUnit) * unit;
        }
    }
}

/// The result has the precision of the texels, and a tie is rounded away from 0.
void blendFloats(ScalarType type, std::span<const Texels> corners, const Weights& weights,
                 int channel, ByLane<std::uint32_t>& blended) {
    const int precision = type.bytes == 2 ? 11 : 24;
    ByLane<double> sums{};
    for (std::size_t first = 0; first < corners.size(); first += 4) {
        addSlice(corners.subspan(first, std::min<std::size_t>(4, corners.size())), &weights[first],
                 channel, precision + 4, sums);
    }
    const std::uint64_t last = std::uint64_t{1} << (53 - precision);
    for (int lane = 0; lane < warpSize; ++lane) {
        const double sum = sums[lane] / wholeWeight;
        const auto rounded =
            std::bit_cast<double>((std::bit_cast<std::uint64_t>(sum) + last / 2) & ~(last - 1));
        const auto value = static_cast<float>(std::abs(rounded) < 0x1p-126 ? rounded * 0 : rounded);
        blended[lane] = std::isnan(sum) ? 0x7fff'ffff : std::bit_cast<std::uint32_t>(value);
    }
}

}  // namespace

GRIDLENS_LANE_LOOP Footprints footprintsOf(const Texture& texture,
                                           std::array<ByLane<float>, 3> points,
                                           const ByLane<std::uint32_t>& layers, bool blends) {
    const bool isCube = texture.shape >= Texture::Shape::Cube;
    const int faces = isCube ? 6 : 1;
    const auto lastLayer = static_cast<std::uint32_t>(texture.extent[2] / faces - 1);
    Footprints footprints;
    ByLane<int>& slices = footprints[2].index[0];
    for (int lane = 0; lane < warpSize; ++lane)
        slices[lane] = static_cast<int>(std::min(layers[lane], lastLayer)) * faces;
    for (int lane = 0; isCube && lane < warpSize; ++lane)
        slices[lane] += faceOf(points[0][lane], points[1][lane], points[2][lane]);
    for (int axis = 0; axis < filteredAxesOf(texture.shape); ++axis) {
        placeAlong(points[axis], static_cast<int>(texture.extent[axis]), texture.edges[axis],
                   isCube || texture.isNormalised != 0, blends, footprints[axis]);
    }
    return footprints;
}

GRIDLENS_LANE_LOOP Weights weightsOf(const Footprints& footprints, int axes) {
    Weights weights{};
    weights[0].fill(wholeWeight);
    if (axes == 3) split(weights[0], weights[4], footprints[2].weight, 128);
    for (int slice = 0; slice < 1 << axes; slice += 4) {
        split(weights[slice], weights[slice + 1], footprints[0].weight, 128);
        split(weights[slice], weights[slice + 2], footprints[1].weight, 127);
        split(weights[slice + 1], weights[slice + 3], footprints[1].weight, 128);
    }
    return weights;
}

GRIDLENS_LANE_LOOP void convertTexels(const Texture& texture, const std::byte* stored,
                                      Texels& texels) {
    const ScalarType type = texture.channel;
    const bool isSigned = type.kind == ScalarType::Kind::Signed;
    if (type.bytes == 4) {
        convertEach<std::uint32_t>(texture, stored, texels,
                                   [](std::uint32_t bits) { return bits; });
    } else if (type.isFloat()) {
        convertEach<std::uint16_t>(texture, stored, texels, halfValue);
    } else if (type.bytes == 2) {
        (isSigned ? convertIntegers<std::int16_t> : convertIntegers<std::uint16_t>)(texture, stored,
                                                                                    texels);
    } else {
        (isSigned ? convertIntegers<std::int8_t> : convertIntegers<std::uint8_t>)(texture, stored,
                                                                                  texels);
    }
}

std::uint32_t borderOf(const Texture& texture, int channel) {
    const float colour = texture.border.at(channel);
    if (texture.readsAsFloat == 0) return std::bit_cast<std::uint32_t>(colour);
    const float least = texture.channel.kind == ScalarType::Kind::Signed ? -1 : 0;
    return static_cast<std::uint32_t>(std::lround(std::clamp(colour, least, 1.0F) *
                                                  static_cast<float>(largestOf(texture.channel))));
}

GRIDLENS_LANE_LOOP void normalise(const Texture& texture, Texels& texels) {
    const int largest = largestOf(texture.channel);
    for (int i = 0; i < texture.channels; ++i) {
        for (std::uint32_t& value : texels[i]) value = asShare(static_cast<int>(value), largest);
    }
}

GRIDLENS_LANE_LOOP void blend(const Texture& texture, std::span<const Texels> corners,
                              const Weights& weights, Texels& blended) {
    for (int i = 0; i < texture.channels; ++i) {
        if (texture.readsAsFloat != 0)
            blendIntegers(texture.channel, corners, weights, i, blended[i]);
        if (texture.readsAsFloat == 0)
            blendFloats(texture.channel, corners, weights, i, blended[i]);
    }
}

}  // namespace gridlens::sim
