#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gridlens {

/// What a `kernel<<<grid, block>>>(arguments)` in a source file says, as far as it is made of
/// constants. Nothing here is run.
struct SourceLaunch {
    std::string instance;             ///< "scale<float, 128>". Empty if not known.
    std::vector<std::int64_t> block;  ///< By axis. Empty if not known.
    std::vector<std::optional<std::int64_t>> arguments;
};

/// The launches of the kernel called `name`, in the order of the file.
std::vector<SourceLaunch> launchesIn(std::string_view source, std::string_view name);

}  // namespace gridlens
