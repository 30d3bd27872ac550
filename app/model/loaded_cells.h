#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/model/dim3.h"
#include "app/model/scalar_type.h"

namespace gridlens {

/// The numbers in a file of the user's: a picture, a table or a text.
struct LoadedCells {
    Dim3 shape;  ///< Of a picture, in pixels.
    ScalarType type;
    std::string bytes;  ///< Row by row. A pixel's channels lie side by side.
    int channels = 0;   ///< Of a picture: 1 for grey, 3 for RGB, 4 for RGBA. Otherwise 0.

    /// What a matrix of integers must be able to hold. All 0 for a picture or a text.
    double least = 0, greatest = 0;
    bool hasFractions = false;

    bool isText = false;  ///< Its cells are the bytes of a text.
    std::string file;     ///< The file's own bytes, which a saved scene holds.

    std::int64_t count() const { return std::ssize(bytes) / type.bytes; }
    std::uint64_t bitsAt(std::int64_t index) const;
    /// Sets `least`, `greatest` and `hasFractions`.
    void findRange();
    /// One channel of a pixel, for a matrix that has `wanted` channels.
    int channelOf(std::int64_t pixel, int channel, int wanted) const;
};

using LoadedCellsPtr = std::shared_ptr<const LoadedCells>;

}  // namespace gridlens
