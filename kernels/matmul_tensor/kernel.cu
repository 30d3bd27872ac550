// A tensor core multiplies 16x16 halves by 16x16 in
// one step of a whole warp. Each of those matrices is
// a fragment: its cells lie spread over the registers
// of all 32 lanes. A block of 4 warps makes 128x128
// cells of C, and a warp 4x4 fragments of them.
#include <cuda_pipeline.h>
#include <mma.h>
using namespace nvcuda::wmma;
using Sum = fragment<accumulator, 16, 16, 16, float>;

constexpr int threads = 128;
constexpr int side = 128;
constexpr int step = 32;  // A tile's length along k.
constexpr int stages = 4;  // Tiles on their way.
// Spare columns put a fragment's rows in different
// banks.
constexpr int pad = 8;

// Starts to copy a tile from a matrix whose rows are
// pitch apart. From the tile's corner, it goes on for
// nx columns and ny rows. Cells past that are 0, and
// add nothing. A thread takes 4 rows of 8 cells.
template <int h, int w, bool aligned>
__device__ void fetch(half (*tile)[w + pad],
                      const half* corner, int pitch,
                      int nx, int ny) {
    static_assert(h * w == threads * 8 * 4);
    int x = threadIdx.x % (w / 8) * 8;
    int y = threadIdx.x / (w / 8) * 4;
#pragma unroll
    for (int i = 0; i < 4; ++i, ++y) {
        const half* from = corner + (y * pitch + x);
        half* to = &tile[y][x];
        if (!aligned) {  // They must come one by one.
            int toEnd = y < ny ? nx - x : 0;
            half v[8];
            for (int j = 0; j < 8; ++j) {
                v[j] = j < toEnd ? from[j] : half(0);
            }
            // The compiler makes one store of these.
            for (int j = 0; j < 8; ++j) to[j] = v[j];
            continue;
        }
        // They go straight to shared memory, and the
        // thread does not wait. If it reads 0 bytes,
        // it writes 0s. __pipeline_memcpy_async would
        // skip L1, which is slow with padded rows.
        bool inside = x < nx && y < ny;
        unsigned at = __cvta_generic_to_shared(to);
        asm volatile(
            "cp.async.ca.shared.global "
            "[%0], [%1], 16, %2;" ::"r"(at),
            "l"(from), "r"(inside ? 16 : 0)
            : "memory");
    }
}

// Adds up a warp's fragments, which start at row and
// col of its block's cells.
template <bool aligned>
__device__ void multiply(Sum (&sum)[4][4], int row,
                         int col, const half* A,
                         const half* B, int nx,
                         int ny, int nk) {
    // So much shared memory must be dynamic.
    extern __shared__ __align__(32) half room[];
    auto tileA = (half(*)[side][step + pad])room;
    auto tileB =
        (half(*)[step][side + pad])(tileA + stages);
    int left = blockIdx.x * side;
    int top = blockIdx.y * side;
    A += (size_t)top * nk, B += left;
    auto start = [&](int turn, int k0) {
        fetch<side, step, aligned>(
            tileA[turn], A + k0, nk,
            nk - k0, ny - top);
        fetch<step, side, aligned>(
            tileB[turn], B + (size_t)k0 * nx, nx,
            nx - left, nk - k0);
        __pipeline_commit();
    };

    // Two sets of fragments, for the two parts of a
    // step: one is loaded while the other is in use.
    fragment<matrix_a, 16, 16, 16, half, row_major>
        a[2][4];
    fragment<matrix_b, 16, 16, 16, half, row_major>
        b[2][4];
    int turn = 0;
    auto load = [&](int s) {
        int k = 16 * s;
        for (int i = 0; i < 4; ++i) {
            half* p = &tileA[turn][row + 16 * i][k];
            half* q = &tileB[turn][k][col + 16 * i];
            load_matrix_sync(a[s][i], p, step + pad);
            load_matrix_sync(b[s][i], q, side + pad);
        }
    };
    auto addProducts = [&](int s) {
        for (int i = 0; i < 4; ++i) {
            for (int j = 0; j < 4; ++j) {
                mma_sync(sum[i][j], a[s][i],
                         b[s][j], sum[i][j]);
            }
        }
    };

#pragma unroll 1
    for (int i = 0; i < stages; ++i) {
        start(i, i * step);
    }
    // A thread waits for its own copies, and then at
    // the barrier for everyone else's.
    __pipeline_wait_prior(stages - 1);
    __syncthreads();
    load(0);
    for (int k0 = 0; k0 < nk; k0 += step) {
        load(1);
        addProducts(0);
        __pipeline_wait_prior(stages - 2);
        __syncthreads();
        // All have read these tiles: fill them again.
        int spare = turn;
        turn = turn == stages - 1 ? 0 : turn + 1;
        int ahead = k0 + stages * step;
        // Each kind of copy is fastest in this order.
        if (!aligned) start(spare, ahead);
        load(0);
        if (aligned) start(spare, ahead);
        addProducts(1);
    }
    __pipeline_wait_prior(0);
}

__global__ void __launch_bounds__(threads, 2)
matmulTensor(const half* __restrict__ A,
             const half* __restrict__ B, float* C,
             int nx, int ny, int nk) {
    __shared__ __align__(32) float edge[4][16][16];
    int warp = threadIdx.x / 32;
    int left = blockIdx.x * side;
    int top = blockIdx.y * side;
    int col = warp % 2 * 64;
    int row = warp / 2 * 64;

    Sum sum[4][4];
    for (int i = 0; i < 4; ++i) {
        for (int j = 0; j < 4; ++j) {
            fill_fragment(sum[i][j], 0);
        }
    }
    // Does every row start at a multiple of 16 bytes?
    // Asking once keeps the branch out of the loop.
    if (nx % 8 == 0 && nk % 8 == 0) {
        multiply<true>(sum, row, col, A, B,
                       nx, ny, nk);
    } else {
        multiply<false>(sum, row, col, A, B,
                        nx, ny, nk);
    }

#pragma unroll
    for (int i = 0; i < 4; ++i) {
#pragma unroll
        for (int j = 0; j < 4; ++j) {
            int ix = left + col + 16 * j;
            int iy = top + row + 16 * i;
            if (ix >= nx || iy >= ny) continue;
            float* to = C + (size_t)iy * nx + ix;
            if (nx % 8 == 0 && ix + 16 <= nx &&
                iy + 16 <= ny) {
                store_matrix_sync(to, sum[i][j], nx,
                                  mem_row_major);
                continue;
            }
            // A fragment is stored whole, so one on
            // the edge goes by way of shared memory.
            store_matrix_sync(edge[warp][0],
                              sum[i][j], 16,
                              mem_row_major);
            __syncwarp();
            int x = threadIdx.x % 16;
            for (int n = 0; n < 16; n += 2) {
                int y = n + threadIdx.x / 16 % 2;
                if (ix + x < nx && iy + y < ny) {
                    to[y * nx + x] = edge[warp][y][x];
                }
            }
            __syncwarp();
        }
    }
}
