#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace cg = cooperative_groups;

extern "C" __global__ void shufflesAndVotes(const int* in, int* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x, lane = threadIdx.x % warpSize, v = in[i];
    int sum = v, prefix = v;
    for (int by = 16; by > 0; by /= 2) sum += __shfl_xor_sync(0xffffffff, sum, by);
    for (int by = 1; by < 32; by *= 2) {
        int below = __shfl_up_sync(0xffffffff, prefix, by);
        if (lane >= by) prefix += below;
    }
    out[i] = sum;
    out[i + 128] = prefix;
    out[i + 256] = __shfl_down_sync(0xffffffff, v * 1e10, 3, 8) / 1e9;
    out[i + 384] = __any_sync(0xffffffff, v > 990) + 2 * __all_sync(0xffffffff, v > 20);
    out[i + 512] = __match_any_sync(0xffffffff, v % 5);
    unsigned odd = __ballot_sync(0xffffffff, v % 2);
    if (v % 2) out[i + 640] = __shfl_sync(odd, v, __ffs(odd) - 1) + __popc(odd & ((1 << lane) - 1));
    out[i + 768] = __syncthreads_count(v > 500) + 100 * __syncthreads_or(v == 999);
}

__device__ int sumOver(cg::thread_group group, int* room, int value) {
    int rank = group.thread_rank();
    for (int half = group.size() / 2; half > 0; half /= 2) {
        room[rank] = value;
        group.sync();
        if (rank < half) value += room[rank + half];
        group.sync();
    }
    return value;
}

extern "C" __global__ void blocksAndTiles(const int* in, int* out) {
    __shared__ int room[64];
    cg::thread_block block = cg::this_thread_block();
    int i = block.group_index().x * block.size() + block.thread_rank();
    out[i] = sumOver(block, room, in[i]);
    cg::sync(block);
    cg::thread_group eight = cg::tiled_partition(block, 8);
    out[i + 128] = sumOver(eight, room + threadIdx.x / 8 * 8, in[i]);
    cg::thread_block_tile<16> tile = cg::tiled_partition<16>(block);
    out[i + 256] = tile.shfl_down(in[i], 2) + tile.shfl(in[i], 3) + tile.meta_group_rank();
    out[i + 384] = tile.ballot(in[i] % 2) + tile.any(in[i] > 950);
    out[i + 512] = cg::this_grid().thread_rank() + cg::this_grid().size();
}

extern "C" __global__ void reductionsOverTiles(const int* in, int* out) {
    auto block = cg::this_thread_block();
    auto warp = cg::tiled_partition<32>(block);
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = cg::reduce(warp, in[i], cg::plus<int>());
    out[i + 128] = cg::reduce(cg::tiled_partition<4>(warp), in[i] / 8.0f, cg::greater<float>());
    out[i + 256] = cg::inclusive_scan(warp, in[i]);
    out[i + 384] = cg::exclusive_scan(warp, in[i]);
}

extern "C" __global__ void tileOfTwoWarps(const int* in, int* out) {
    __shared__ cg::block_tile_memory<64> scratch;
    auto tile = cg::tiled_partition<64>(cg::this_thread_block(scratch));
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = cg::reduce(tile, in[i], cg::plus<int>());
}

extern "C" __global__ void coalescedThreads(const int* in, int* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    auto alike = cg::labeled_partition(cg::tiled_partition<32>(cg::this_thread_block()), in[i] % 4);
    out[i + 384] = cg::reduce(alike, in[i], cg::less<int>());
    __syncwarp();
    if (in[i] % 3 == 0) {
        cg::coalesced_group active = cg::coalesced_threads();
        out[i] = active.thread_rank() * 100 + active.size();
        out[i + 128] = active.shfl(in[i], 0) + active.shfl_up(in[i], 1);
        out[i + 256] = cg::reduce(active, in[i], cg::plus<int>());
    }
}
