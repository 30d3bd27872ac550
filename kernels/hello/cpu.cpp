#include <fmt/format.h>

#include "kernels/cpu_call.h"

namespace gridlens::kernels::hello {
namespace {

std::vector<std::string> places(Extent extent) {
    std::vector<std::string> all;
    for (std::int64_t z = 0; z < extent.z; ++z) {
        for (std::int64_t y = 0; y < extent.y; ++y) {
            for (std::int64_t x = 0; x < extent.x; ++x) {
                all.push_back(fmt::format("({},{},{})", x, y, z));
            }
        }
    }
    return all;
}

}  // namespace

void cpu(const CpuCall& call) {
    const auto threads = places(call.block);
    for (const auto& block : places(call.grid)) {
        for (const auto& thread : threads) {
            *call.printed += fmt::format("Hello from thread {} of block {}\n", thread, block);
        }
    }
}

}  // namespace gridlens::kernels::hello
