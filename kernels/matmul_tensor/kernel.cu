// A tensor core multiplies 16x16 halves by 16x16 in
// one step of a whole warp. Each of those matrices is
// a fragment: its cells lie spread over the registers
// of all 32 lanes. A block of 4 warps makes 128
// columns of C, in 128 or 96 rows. So a warp has 4 or
// 3 rows of 4 fragments.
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
// An H100's SMs. Only the speed depends on this.
constexpr int sms = 132;

// Starts a copy straight to shared memory, and does
// not wait. Outside a matrix it reads nothing, and
// writes 0s. Only a copy of 16 bytes can skip L1.
template <int bytes>
__device__ void copy(half* to, const half* from,
                     bool inside, bool skipL1) {
    unsigned at = __cvta_generic_to_shared(to);
    int read = inside ? bytes : 0;
    if (skipL1) {
        asm volatile("cp.async.cg.shared.global "
                     "[%0], [%1], 16, %2;" ::"r"(at),
                     "l"(from), "r"(read)
                     : "memory");
    } else {
        asm volatile("cp.async.ca.shared.global "
                     "[%0], [%1], %3, %2;" ::"r"(at),
                     "l"(from), "r"(read), "n"(bytes)
                     : "memory");
    }
}

// Starts to copy a thread's part of a tile: 4 rows of
// 8 cells, in pieces of 8, 2 or 1. The matrix's rows
// are pitch apart, and it goes on for nx columns and
// ny rows. Cells past that are 0, and add nothing.
template <int piece, int w>
__device__ void fetch(half (*rows)[w], int x,
                      const half* first, int pitch,
                      int nx, int ny) {
#pragma unroll
    for (int i = 0; i < 4; ++i) {
        const half* from = first + i * pitch;
        half* to = &rows[i][x];
        int toEnd = i < ny ? nx : 0;
        if (piece == 8) {
            // L1 is busy, so even rows skip it. Odd
            // rows are shifted by the pad, and would
            // then read each sector twice from L2.
            copy<16>(to, from, nx > 0 && i < ny,
                     i % 2 == 0);
        } else if (piece == 2) {
            for (int j = 0; j < 8; j += 2) {
                copy<4>(to + j, from + j, j < toEnd,
                        false);
            }
        } else {  // Too small for cp.async.
            half v[8];
            for (int j = 0; j < 8; ++j) {
                v[j] = j < toEnd ? from[j] : half(0);
            }
            // The compiler makes one store of these.
            for (int j = 0; j < 8; ++j) to[j] = v[j];
        }
    }
}

// Adds up a warp's n rows of fragments. The tiles of
// A and B are copied piece cells at a time.
template <int n, int piece>
__device__ void multiply(Sum (&sum)[4][4],
                         const half* A, const half* B,
                         int nx, int ny, int nk) {
    // So much shared memory must be dynamic.
    extern __shared__ __align__(32) half room[];
    auto tileA = (half(*)[side][step + pad])room;
    auto tileB =
        (half(*)[step][side + pad])(tileA + stages);
    int t = threadIdx.x;
    int left = blockIdx.x * side;
    int top = blockIdx.y * 32 * n;
    // The shuffle changes nothing, but it shows the
    // compiler that all lanes have the same number.
    int warp = __shfl_sync(~0u, t / 32, 0);
    int col = warp % 2 * 64;
    int row = warp / 2 * 16 * n;

    // Where this thread's part of each tile starts.
    int ax = t % 4 * 8, ay = t / 4 * 4;
    int bx = t % 16 * 8, by = t / 16 * 4;
    A += (size_t)(top + ay) * nk + ax;
    B += (size_t)by * nx + left + bx;
    int toGo = nk;  // What is left to fetch along k.
    auto start = [&](int turn) {
        fetch<piece>(tileB[turn] + by, bx, B, nx,
                     nx - left - bx, toGo - by);
        if (n == 4 || ay < 32 * n) {
            fetch<piece>(tileA[turn] + ay, ax, A, nk,
                         toGo - ax, ny - top - ay);
        }
        __pipeline_commit();
        A += step, B += step * nx, toGo -= step;
    };

    // Two sets of fragments, for the two parts of a
    // step: one is loaded while the other is in use.
    fragment<matrix_a, 16, 16, 16, half, row_major>
        a[2][n];
    fragment<matrix_b, 16, 16, 16, half, row_major>
        b[2][4];
    int turn = 0;
    auto load = [&](int s) {
        int k = 16 * s;
        for (int i = 0; i < n; ++i) {
            half* p = &tileA[turn][row + 16 * i][k];
            load_matrix_sync(a[s][i], p, step + pad);
        }
        for (int j = 0; j < 4; ++j) {
            half* p = &tileB[turn][k][col + 16 * j];
            load_matrix_sync(b[s][j], p, side + pad);
        }
    };
    auto addProducts = [&](int s) {
        for (int j = 0; j < 4; ++j) {
            for (int i = 0; i < n; ++i) {
                mma_sync(sum[i][j], a[s][i],
                         b[s][j], sum[i][j]);
            }
        }
    };

#pragma unroll 1
    for (int i = 0; i < stages; ++i) start(i);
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
        // Each kind of copy is fastest in this order.
        if (piece > 1) load(0);
        start(spare);
        addProducts(1);
        if (piece == 1) load(0);
    }
    __pipeline_wait_prior(0);
}

// How many blocks the busiest SM gets, if a block
// makes this many rows of C.
__device__ int busiest(int rows, int ny) {
    int blocks = (ny + rows - 1) / rows * gridDim.x;
    return (blocks + sms - 1) / sms;
}

__global__ void __launch_bounds__(threads, 2)
matmulTensor(const half* __restrict__ A,
             const half* __restrict__ B, float* C,
             int nx, int ny, int nk) {
    __shared__ __align__(32) float edge[4][16][16];
    // Does every row start at a multiple of 16 bytes?
    bool aligned = nx % 8 == 0 && nk % 8 == 0;
    // The busiest SM sets the time. Blocks of 96 rows
    // are faster if it gets no more of them than of
    // 128. The grid is made for 96, so with 128 its
    // last blocks have no work.
    bool low = aligned &&
               busiest(96, ny) == busiest(128, ny);
    int n = low ? 3 : 4;
    int left = blockIdx.x * side;
    int top = blockIdx.y * 32 * n;
    if (top >= ny) return;

    Sum sum[4][4];
    for (int i = 0; i < 4; ++i) {
        for (int j = 0; j < 4; ++j) {
            fill_fragment(sum[i][j], 0);
        }
    }
    // Asking once keeps the branches out of the loop.
    if (low) {
        multiply<3, 8>(sum, A, B, nx, ny, nk);
    } else if (aligned) {
        multiply<4, 8>(sum, A, B, nx, ny, nk);
    } else if (nx % 2 == 0 && nk % 2 == 0) {
        multiply<4, 2>(sum, A, B, nx, ny, nk);
    } else {
        multiply<4, 1>(sum, A, B, nx, ny, nk);
    }

    int warp = threadIdx.x / 32;
    int col = warp % 2 * 64;
    int row = warp / 2 * 16 * n;
#pragma unroll
    for (int i = 0; i < 4; ++i) {
        if (i == n) break;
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
            for (int r = 0; r < 16; r += 2) {
                int y = r + threadIdx.x / 16 % 2;
                if (ix + x < nx && iy + y < ny) {
                    to[y * nx + x] = edge[warp][y][x];
                }
            }
            __syncwarp();
        }
    }
}
