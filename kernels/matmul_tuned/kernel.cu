// The tiled matmul reads two floats of shared memory
// for each multiply-add, and that is its limit. Here
// a thread keeps 8x8 sums in registers, so 16 floats
// feed 64 multiply-adds. A block makes only 64x64
// cells of C, so that a product of 1000x1000 still
// has blocks for every SM. Two threads share each
// cell, and each adds half of its products.
constexpr int side = 64;
constexpr int gap = side / 2;
constexpr int step = 32;  // A tile's length along k.
constexpr int band = 8;  // A band's width in blocks.

// Each of n lanes takes four cells of a row. Where is
// its i-th? In aligned rows they are one float4. In
// others they lie n apart, so that the lanes still
// read side by side.
__device__ int place(int lane, int n, int i,
                     bool aligned) {
    return aligned ? 4 * lane + i : lane + n * i;
}

// Loads those four, if they come before the row ends.
__device__ void load4(float (&to)[4],
                      const float* from, int n,
                      int toEnd, bool aligned) {
    if (!aligned) {
        for (int i = 0; i < 4; ++i) {
            if (n * i < toEnd) to[i] = from[n * i];
        }
    } else if (toEnd > 0) {
        float4 v = *(const float4*)from;
        to[0] = v.x, to[1] = v.y;
        to[2] = v.z, to[3] = v.w;
    }
}

// A thread has two runs of four, half a tile apart:
// the lanes' float4s then lie side by side, in
// different banks, as runs of eight would not.
__device__ void read8(float (&to)[8],
                      const float* from) {
    for (int i = 0; i < 8; i += 4) {
        const float* run = from + i / 4 * gap;
        float4 v = *(const float4*)run;
        to[i] = v.x, to[i + 1] = v.y;
        to[i + 2] = v.z, to[i + 3] = v.w;
    }
}

// The bounds leave registers for three blocks in an
// SM: one works while another waits.
__global__ void __launch_bounds__(128, 3)
matmulTuned(const float* A, const float* B, float* C,
            int nx, int ny, int nk) {
    // Two of each tile, used in turn, so one barrier
    // a step is enough. A's are stored turned, to be
    // read as float4; 4 spare columns spread those
    // stores over all the banks.
    __shared__ __align__(16) float
        tileA[2][step][side + 4],
        tileB[2][step][side];
    int t = threadIdx.x;
    bool aligned = nx % 4 == 0 && nk % 4 == 0;

    // Blocks that run at one time should share rows
    // of A and columns of B, which then stay in L2.
    // So they go down one narrow band of C at a time.
    unsigned id = blockIdx.y * gridDim.x + blockIdx.x;
    unsigned before = id / (band * gridDim.y) * band;
    unsigned cols = min(band, gridDim.x - before);
    id -= before * gridDim.y;
    int left = (before + id % cols) * side;
    int top = id / cols * side;

    // This thread's first sum. Lanes pair up on the
    // same floats, which one broadcast then serves.
    // The upper half of a warp takes the odd rows of
    // the tiles.
    int odd = t % 32 / 16;
    int u = t / 32 * 16 + t % 16;
    int col = u / 2 % 8 * 4;
    int row = (u / 2 / 8 * 2 + u % 2) * 4;

    // It also fetches 4x4 cells for each tile. Below
    // A's edge it takes the last row again, for sums
    // that are never stored.
    int ax = place(t % 8, 8, 0, aligned);
    int bx = place(t % 16, 16, 0, aligned) + left;
    int by[4];
    const float *fromA[4], *fromB[4];
    for (int i = 0; i < 4; ++i) {
        int ay = top + t / 8 + 16 * i;
        by[i] = place(t / 16, 8, i, aligned);
        fromA[i] = A + (size_t)min(ay, ny - 1) * nk;
        fromB[i] = B + (size_t)by[i] * nx;
        fromA[i] += ax, fromB[i] += bx;
    }
    // What is not loaded stays 0, and adds nothing.
    float nextA[4][4] = {}, nextB[4][4] = {};
    auto fetch = [&](int length) {
        bool whole = length == step;
        for (int i = 0; i < 4; ++i) {
            int toEnd = whole ? step : length - ax;
            load4(nextA[i], fromA[i], 8, toEnd,
                  aligned);
            if (whole || by[i] < length) {
                load4(nextB[i], fromB[i], 16, nx - bx,
                      aligned);
            }
            fromA[i] += length;
            fromB[i] += length * nx;
        }
    };
    // This may shuffle k, but alike in both tiles.
    auto keep = [&](int turn) {
        for (int i = 0; i < 4; ++i) {
            float* a = tileA[turn][t % 8 + 8 * i];
            float* b = tileB[turn][t / 16 + 8 * i];
            for (int j = 0; j < 4; ++j) {
                a[t / 8 + 16 * j] = nextA[j][i];
            }
            ((float4*)b)[t % 16] = {
                nextB[i][0], nextB[i][1],
                nextB[i][2], nextB[i][3]};
        }
    };

    // Along one row and back along the next: each
    // product then shares a factor with the last.
    float sum[8][8] = {};
    auto addProducts = [&](float* a, float* b) {
        for (int i = 0; i < 8; ++i) {
            for (int n = 0; n < 8; ++n) {
                int j = i % 2 ? n : 7 - n;
                sum[i][j] += a[i] * b[j];
            }
        }
    };

    // The short step comes first, so that the loop
    // has only whole ones.
    int first = (nk - 1) % step + 1;
    fetch(first);
    keep(0);
    if (first < nk) fetch(step);
    __syncthreads();

    // Nothing is used as soon as it is read. The next
    // tiles travel while these are multiplied, and so
    // do the next a and b.
    int turn = 0;
    float a[2][8], b[2][8];
    read8(a[0], &tileA[0][odd][row]);
    read8(b[0], &tileB[0][odd][col]);
    for (int k0 = 0; k0 < nk; k0 += step) {
#pragma unroll
        for (int i = 1; i <= step / 2; ++i) {
            if (i == step / 2 - 1) keep(1 - turn);
            if (i == step / 2) {
                turn = 1 - turn;
                __syncthreads();  // They are full.
            }
            int k = i * 2 % step + odd;
            read8(b[i % 2], &tileB[turn][k][col]);
            read8(a[i % 2], &tileA[turn][k][row]);
            addProducts(a[1 - i % 2], b[1 - i % 2]);
        }
        // At the top of the loop, the compiler would
        // put these loads off until they are needed.
        if (k0 + 2 * step < nk) fetch(step);
    }

    // Registers have no addresses: the sums stay in
    // them only if unrolling makes i and j constants.
#pragma unroll
    for (int i = 0; i < 8; ++i) {
        int iy = top + row + i / 4 * gap + i % 4;
#pragma unroll
        for (int j = 0; j < 8; ++j) {
            // The lane that fetched this column of B.
            int lane = (col + j / 4 * gap) / 4;
            int ix = place(lane, 16, j % 4, aligned);
            ix += left;
            float total = sum[i][j];
            total += __shfl_xor_sync(~0u, total, 16);
            if (i % 2 == odd && ix < nx && iy < ny) {
                C[iy * nx + ix] = total;
            }
        }
    }
}
