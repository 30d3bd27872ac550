#pragma once

#include "app/model/host_data.h"

namespace gridlens {

/// A matrix as `run` shows it: a small one whole, a large one by its edges.
struct Excerpt {
    std::string name;
    Dim3 shape;
    std::vector<std::int64_t> columns;  ///< The columns kept, ascending.
    std::vector<std::int64_t> rows;     ///< The rows kept, counted on through the slices.
    std::vector<std::string> values;    ///< Row by row.
    std::string least;
    std::string greatest;
};

Excerpt excerptOf(const Buffer& buffer, const HostMemory& memory);

}  // namespace gridlens
