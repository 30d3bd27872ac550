#include <string.h>

struct Light {
    float strength;
    int channel;
};

__constant__ float weights[5] = {0.0625f, 0.25f, 0.375f, 0.25f, 0.0625f};
__constant__ int sobel[3][3] = {{-1, 0, 1}, {-2, 0, 2}, {-1, 0, 1}};
__constant__ Light lights[2] = {{0.5f, 1}, {2.0f, -3}};
__device__ double scale = 1.25;
__device__ int scratchpad[128];
__device__ int* scratchEnd = scratchpad + 127;
__device__ const char* greetings[] = {"hello", "good day"};

extern "C" __global__ void variables(const int* in, float* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    static __device__ int offset = 11;
    for (int k = 0; k < 5; ++k) out[i] += weights[k] * in[i + k];
    for (int y = 0; y < 3; ++y)
        for (int x = 0; x < 3; ++x) out[i + 128] += sobel[y][x] * in[i + 32 * y + x];
    out[i + 256] = lights[i % 2].strength * lights[in[i] % 2].channel * scale + offset;
    scratchEnd[-i] = in[i];
    out[i + 384] = scratchpad[127 - i] + greetings[i % 2][i % 5];
}

extern "C" __global__ void localArrays(const int* in, int* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    int window[9], counts[10] = {0}, primes[] = {2, 3, 5, 7, 11, 13};
    for (int k = 0; k < 9; ++k) {
        int at = k, value = in[i + k];
        for (; at > 0 && window[at - 1] > value; --at) window[at] = window[at - 1];
        window[at] = value;
        ++counts[value % 10];
    }
    double grid[3][4];
    for (int k = 0; k < 12; ++k) grid[k / 4][k % 4] = k * 1.5;
    char word[12] = "abcdefghijk", copy[12];
    memcpy(copy, word, sizeof word);
    memset(copy, 'z', i % 7);
    out[i] = window[4];
    out[i + 128] = counts[i % 10] * primes[i % 6];
    out[i + 256] = grid[i % 3][in[i] % 4] + copy[in[i] % 11];
}

extern "C" __global__ void staticAndDynamicShared(const int* in, float* out) {
    __shared__ float tile[8][9];
    __shared__ Light brightest;
    extern __shared__ double room[];
    short* shorts = (short*)&room[64];
    char* chars = (char*)&shorts[64];
    int t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
    tile[t / 8][t % 8] = in[i];
    room[t] = in[i] / 3.0;
    shorts[t] = -in[i];
    chars[t] = in[i];
    if (t == 5) brightest = {in[i] * 0.5f, t};
    __syncthreads();
    out[i] = tile[t % 8][t / 8];
    out[i + 128] = room[63 - t];
    out[i + 256] = shorts[t ^ 1] + chars[t ^ 33] + brightest.strength + brightest.channel;
}

__device__ void lastWarp(volatile int* partial, int t) {
    for (int by = 32; by > 0; by /= 2) {
        int other = t < by ? partial[t + by] : 0;
        __syncwarp();
        if (t < by) partial[t] += other;
        __syncwarp();
    }
}

extern "C" __global__ void unrolledReduction(const int* __restrict__ in, int* out) {
    extern __shared__ int partial[];
    int t = threadIdx.x;
    partial[t] = __ldg(&in[blockIdx.x * 128 + t]) + in[blockIdx.x * 128 + 64 + t];
    __syncthreads();
    if (t < 32) lastWarp(partial, t);
    if (t == 0) out[blockIdx.x] = partial[0];
}

extern "C" __global__ void tiledProduct(const int* in, float* out) {
    __shared__ float a[8][8], b[8][8];
    int x = threadIdx.x % 8, y = threadIdx.x / 8;
    float sum = 0;
    for (int tile = 0; tile < 4; ++tile) {
        a[y][x] = in[(blockIdx.x * 8 + y) * 32 + tile * 8 + x] / 7.0f;
        b[y][x] = in[512 + (tile * 8 + y) * 8 + x] / 3.0f;
        __syncthreads();
#pragma unroll
        for (int k = 0; k < 8; ++k) sum += a[y][k] * b[k][x];
        __syncthreads();
    }
    out[blockIdx.x * 64 + threadIdx.x] = sum;
}
