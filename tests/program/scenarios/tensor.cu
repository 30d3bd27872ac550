// Tensor cores, asynchronous copies and the other instructions of compute capability 8.0. Each
// scenario prints how many cells differ from the CPU's.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cuda_bf16.h>
#include <cuda_pipeline.h>
#include <mma.h>

#include <cuda/barrier>
#include <cuda/pipeline>
#include <vector>

#include "scenario.h"

namespace cg = cooperative_groups;
using namespace nvcuda::wmma;

const int SIDE = 32;

template <class T>
T* small(int seed) {
    T* cells = managed<T>(SIDE * SIDE);
    for (int i = 0; i < SIDE * SIDE; ++i) cells[i] = T(float((i * seed + i / 7) % 5 - 2));
    return cells;
}

/// A is by rows, and B by columns.
template <class In, class Sum>
void multiplyWith(void (*kernel)(const In*, const In*, Sum*), dim3 grid, int threads = 32) {
    In *a = small<In>(3), *b = small<In>(11);
    Sum* c = managed<Sum>(SIDE * SIDE);
    kernel<<<grid, threads>>>(a, b, c);
    cudaDeviceSynchronize();
    int wrong = 0;
    for (int i = 0; i < SIDE * SIDE; ++i) {
        float sum = 0;
        for (int k = 0; k < SIDE; ++k)
            sum += float(a[i / SIDE * SIDE + k]) * float(b[i % SIDE * SIDE + k]);
        wrong += float(c[i]) != sum;
    }
    printf("wrong %d\n", wrong);
}

template <int m, int n, int k, class In, class Sum, class Cell = In>
__global__ void product(const In* a, const In* b, Sum* c) {
    fragment<matrix_a, m, n, k, Cell, row_major> left;
    fragment<matrix_b, m, n, k, Cell, col_major> right;
    fragment<accumulator, m, n, k, Sum> sum;
    fill_fragment(sum, Sum(0));
    for (int at = 0; at < SIDE; at += k) {
        load_matrix_sync(left, a + blockIdx.y * m * SIDE + at, SIDE);
        load_matrix_sync(right, b + blockIdx.x * n * SIDE + at, SIDE);
        mma_sync(sum, left, right, sum);
    }
    store_matrix_sync(c + blockIdx.y * m * SIDE + blockIdx.x * n, sum, SIDE, mem_row_major);
}

SCENARIO(everyShapeAndType) {
    multiplyWith(product<16, 16, 16, half, half>, {2, 2});
    multiplyWith(product<32, 8, 16, __nv_bfloat16, float>, {4, 1});
    multiplyWith(product<8, 32, 16, signed char, int>, {1, 4});
    multiplyWith(product<16, 16, 8, float, float, precision::tf32>, {2, 2});
    multiplyWith(product<8, 8, 4, double, double>, {4, 4});
}

__global__ void halfAWarp(float* c) {
    fragment<accumulator, 16, 16, 16, float> sum;
    fill_fragment(sum, 1);
    if (threadIdx.x < 16) store_matrix_sync(c, sum, 16, mem_row_major);  // error: bad-warp-mask
}

SCENARIO(fragmentInHalfAWarp) {
    float* c = zeros<float>(256);
    halfAWarp<<<1, 32>>>(c);
    show(c, 256);
}

__global__ void unfilled(const half* a, float* c) {
    fragment<matrix_a, 16, 16, 16, half, row_major> left;
    fragment<matrix_b, 16, 16, 16, half, row_major> right;
    fragment<accumulator, 16, 16, 16, float> sum;
    load_matrix_sync(left, a, 16);
    load_matrix_sync(right, a, 16);
    mma_sync(sum, left, right, sum);  // error: uninitialized-read
    store_matrix_sync(c, sum, 16, mem_row_major);
}

SCENARIO(sumNeverFilled) {
    unfilled<<<1, 32>>>(zeros<half>(256), managed<float>(256));
    cudaDeviceSynchronize();
}

__global__ void paddedByTwo(float* c) {
    __shared__ __align__(32) half tile[16][18];
    for (int i = threadIdx.x; i < 16 * 18; i += 32) tile[i / 18][i % 18] = 1;
    __syncwarp();
    fragment<matrix_a, 16, 16, 16, half, row_major> left;
    load_matrix_sync(left, tile[0], 18);  // error: misaligned
    c[threadIdx.x] = left.x[0];
}

SCENARIO(rowsNotAligned) {
    paddedByTwo<<<1, 32>>>(managed<float>(32));
    cudaDeviceSynchronize();
}

__global__ void oddRows(const half* a, float* c) {
    fragment<matrix_a, 16, 16, 16, half, row_major> left;
    load_matrix_sync(left, a, 17);  // error: misaligned
    c[threadIdx.x] = left.x[0];
}

SCENARIO(rowsOfOddLength) {
    oddRows<<<1, 32>>>(zeros<half>(16 * 17), managed<float>(32));
    cudaDeviceSynchronize();
}

/// Each thread takes its neighbour's cell, in another warp.
void swapWith(void (*kernel)(const int*, int*)) {
    int* out = managed(256);
    kernel<<<1, 64>>>(counting(256), out);
    cudaDeviceSynchronize();
    int wrong = 0;
    for (int i = 0; i < 256; ++i) wrong += out[i] != (i ^ 32) + 1;
    printf("wrong %d\n", wrong);
}

__global__ void byPipeline(const int* in, int* out) {
    __shared__ int stage[2][64];
#pragma nv_diag_suppress static_var_with_dynamic_init
    __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
    const auto block = cg::this_thread_block();
    auto pipe = cuda::make_pipeline(block, &state);
    for (int used = 0, fetched = 0; used < 4; ++used) {
        for (; fetched < min(4, used + 2); ++fetched) {
            pipe.producer_acquire();
            cuda::memcpy_async(block, stage[fetched % 2], in + 64 * fetched, sizeof stage[0], pipe);
            pipe.producer_commit();
        }
        pipe.consumer_wait();
        out[64 * used + threadIdx.x] = stage[used % 2][threadIdx.x ^ 32];
        pipe.consumer_release();
    }
}

__global__ void byBarrier(const int* in, int* out) {
    __shared__ int stage[64];
    __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
    if (threadIdx.x == 0) init(&barrier, blockDim.x);
    __syncthreads();
    for (int i = threadIdx.x; i < 256; i += 64) {
        cuda::memcpy_async(&stage[threadIdx.x], in + i, sizeof(int), barrier);
        barrier.arrive_and_wait();
        out[i] = stage[threadIdx.x ^ 32];
        barrier.arrive_and_wait();
    }
}

__global__ void byGroups(const int* in, int* out) {
    __shared__ __align__(16) int stage[256];
    const auto block = cg::this_thread_block();
    cg::memcpy_async(block, stage, in, sizeof stage);
    cg::wait(block);
    const int lanes = cg::reduce(cg::tiled_partition<64>(block), 1, cg::plus<int>()) / 2;
    for (int i = threadIdx.x; i < 256; i += 64) out[i] = stage[i ^ lanes];
}

SCENARIO(copiesOfTheLibraries) {
    swapWith(byPipeline);
    swapWith(byBarrier);
    swapWith(byGroups);
}

__global__ void waitsForTooFew(const int* in, int* out) {
    __shared__ int stage[4][64];
    for (int i = 0; i < 4; ++i) {
        __pipeline_memcpy_async(&stage[i][threadIdx.x], in + 64 * i + threadIdx.x, 4);
        __pipeline_commit();
    }
    __pipeline_wait_prior(1);
    __syncthreads();
    for (int i = 0; i < 3; ++i) out[64 * i + threadIdx.x] = stage[i][threadIdx.x ^ 32];
    out[192 + threadIdx.x] = stage[3][threadIdx.x ^ 32];  // error: shared-race
}

SCENARIO(readBeforeTheWait) {
    swapWith(waitsForTooFew);
}

__global__ void barrierTooSoon(const int* in, int* out) {
    __shared__ __align__(16) int stage[256];
    const int t = threadIdx.x;
    __pipeline_memcpy_async(&stage[4 * t], in + 4 * t, 16);  // error: shared-race
    __pipeline_commit();
    __syncthreads();
    __pipeline_wait_prior(0);
    if (t >= 32) {
        for (int i = t - 32; i < 128; i += 32) out[i] = stage[i];
    }
}

SCENARIO(barrierBeforeTheWait) {
    barrierTooSoon<<<1, 64>>>(counting(256), managed(128));
    cudaDeviceSynchronize();
}

__global__ void shortFloats(int* wrong) {
#if __CUDA_ARCH__ >= 800
    const __nv_bfloat162 pair = __floats2bfloat162_rn(1.5f, -2);
    const __nv_bfloat162 result = __hmax2(pair * pair + pair, pair);
    *wrong = (__low2float(result) != 3.75f) + (__high2float(result) != 2) +
             (__half2float(__hmin(__float2half(3), __float2half(-1))) != -1);
#else
    *wrong = 1;
#endif
}

SCENARIO(guardedByArchitecture) {
    int* wrong = managed(1);
    shortFloats<<<1, 1>>>(wrong);
    cudaDeviceSynchronize();
    printf("wrong %d\n", *wrong);
}
