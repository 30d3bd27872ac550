#include <fmt/format.h>

#include "kernels/cpu_call.h"

namespace gridlens::kernels::thread_index {

// Goes the other way, from each cell to the thread that should report it.
void cpu(const CpuCall& call) {
    const auto a = call.matrix<const int>(0);
    for (std::int64_t y = 0; y < a.height; ++y) {
        for (std::int64_t x = 0; x < a.width; ++x) {
            *call.printed += fmt::format(
                "thread_id ({},{}) block_id ({},{}) coordinate({},{}) global index {:2} ival "
                "{:2}\n",
                x % call.block.x, y % call.block.y, x / call.block.x, y / call.block.y, x, y,
                y * a.width + x, a.row(y)[x]);
        }
    }
}

}  // namespace gridlens::kernels::thread_index
