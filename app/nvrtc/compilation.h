#pragma once

#include <filesystem>

#include "app/system/shared_library.h"
#include "app/toolkit/nvrtc_protocol.h"

namespace gridlens {

struct Nvrtc {
    SharedLibrary library;
    std::filesystem::path headers;  ///< The toolkit's.

    /// Throws if the file cannot be loaded.
    static Nvrtc load(const std::filesystem::path& file, const std::filesystem::path& headers);

    /// Compiles the debug and the optimised form side by side. Throws if NVRTC itself fails.
    NvrtcReply compile(const NvrtcRequest& request) const;
};

}  // namespace gridlens
