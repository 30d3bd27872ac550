#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <float.h>
#include <limits.h>
#include <stdint.h>

#include <cmath>
#include <iostream>
#include <vector>

using namespace std;

extern "C" __global__ void integerWidths(const int* in, int64_t* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    int8_t tiny = in[i];
    uint8_t byte = in[i] * 7;
    int16_t small = in[i] * -97;
    uint16_t word = small;
    uint64_t hash = 14695981039346656037ULL;
    for (int k = 0; k < 4; ++k) hash = (hash ^ in[i + k]) * 1099511628211ULL;
    out[i] = tiny / 3 + byte % 7 + (small >> 3) + word / 10 + (tiny < byte) + abs(small);
    out[i + 128] = hash % 1000003 + (hash >> (i % 64)) + (int64_t)hash / -(i + 1);
    out[i + 256] = (size_t)INT_MAX * in[i] + (long long)(UINT_MAX / (i + 1u));
    struct { unsigned low : 3; int middle : 7; bool flag : 1; } fields = {byte, tiny, i % 2 == 0};
    out[i + 384] = fields.low + fields.middle * 10 + fields.flag;
}

extern "C" __global__ void vectorTypes(const int* in, uchar4* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    int4 four = ((const int4*)in)[i];
    uchar3 pixel = make_uchar3(four.x, four.y, four.z);
    unsigned char grey = fmaf(0.299f, pixel.x, fmaf(0.587f, pixel.y, 0.114f * pixel.z));
    out[i] = make_uchar4(grey, 255 - pixel.y, min(255, pixel.z * 2), four.w);
    ((short2*)out)[i + 128] = make_short2(-four.x, four.y);
    ((double2*)out)[i + 64] = make_double2(four.z / 3.0, fmin(DBL_MAX, sqrt((double)four.w)));
    ((float2*)out)[i + 384] = make_float2(std::floor(four.x / 9.0f), std::abs(four.y - 500.5f));
}

extern "C" __global__ void halves(const int* in, __half* out) {
    __shared__ __half kept[64];
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    __half a = __float2half(in[i] / 37.0f), b = in[i + 128] - 500, sum = 0.0f;
    kept[threadIdx.x] = a;
    __syncthreads();
    for (int k = 0; k < 64; ++k) sum += kept[k];
    out[i] = sum;
    out[i + 128] = a * b + __float2half(0.3f);
    out[i + 256] = a > b ? -a : b - a;
    out[i + 384] = __shfl_xor_sync(0xffffffff, a, 1);
    out[i + 512] = __half2float(a) * 1.7f;
    __half2 pair = __halves2half2(a, b);
    ((__half2*)out)[i + 512] = __hfma2(pair, __float2half2_rn(0.1f), pair);
    ((__half2*)out)[i + 640] = pair * pair - __half2half2(b);
}

extern "C" __global__ void brainFloats(const int* in, __nv_bfloat16* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    __nv_bfloat16 a = __float2bfloat16(in[i] / 37.0f), b = __int2bfloat16_rn(in[i + 128] - 500);
    out[i] = a + b;
    out[i + 128] = a * b;
    out[i + 256] = a < b ? __hneg(a) : __hmax(a, b);
    out[i + 384] = __bfloat162float(a) / 3;
    ((__nv_bfloat162*)out)[i + 256] = __hsub2(__halves2bfloat162(a, b), __bfloat162bfloat162(b));
}

extern "C" __global__ void monteCarlo(const int* in, int* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x, inside = 0;
    uint32_t state = in[i] + 1;
    for (int k = 0; k < 100; ++k) {
        state ^= state << 13, state ^= state >> 17, state ^= state << 5;
        float x = (state & 0xffff) / 65536.0f, y = (state >> 16) / 65536.0f;
        inside += sqrtf(x * x + y * y) <= 1;
    }
    out[i] = inside;
    out[i + 128] = lround(1000 * sin(2 * M_PI * i / 128) * exp(-in[i] / 500.0));
}

// The compilers fuse some of these products with their sums, and the last bit tells which.
extern "C" __global__ void productsAndSums(const int* in, float* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    float a = in[i] / 7.0f, b = in[i + 128] / -13.0f, c = in[i + 256] / 3.0f, d = in[i + 384] / 11.0f;
    out[i] = a * b - c * d;
    out[i + 128] = a * c + b * d;
    out[i + 256] = (1 - a) * b + a * d * d;
    float shared = b * c;
    out[i + 384] = shared + a;
    out[i + 512] = d - shared;
    float kept = a * a;
    out[i + 640] = kept;
    out[i + 768] = kept - b;
    out[i + 896] = -(c * c) + 0.3 * d - (double)a * b;
}

extern "C" __global__ void mandelbrot(const int* in, float* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x, steps = 0;
    float cx = in[i] / 400.0f - 2, cy = in[i + 128] / 900.0f, x = 0, y = 0;
    for (; steps < 50 && x * x + y * y < 4; ++steps) {
        float next = x * x - y * y + cx;
        y = 2 * x * y + cy;
        x = next;
    }
    out[i] = x;
    out[i + 128] = y;
    out[i + 256] = steps;
}

extern "C" __global__ void gravity(const int* in, float* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    float ax = 0, ay = 0, mean = 0, squares = 0;
    for (int j = 0; j < 20; ++j) {
        float dx = in[j] * 0.01f - in[i] * 0.01f, dy = (in[j + 128] - in[i + 128]) * 0.03f;
        float distance = sqrtf(dx * dx + dy * dy + 0.1f), pull = 1 / (distance * distance * distance);
        ax += dx * pull;
        ay -= dy * pull;
        mean += dx / 20;
        squares += dx * dx;
    }
    out[i] = ax;
    out[i + 128] = ay;
    out[i + 256] = squares / 20 - mean * mean;
}

extern "C" __global__ void heatStencil(const int* in, double* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x + 32;
    auto u = [in](int at) { return in[at] / 9.0; };
    out[i] = u(i) + 0.1 * (u(i - 1) + u(i + 1) + u(i - 32) + u(i + 32) - 4.1 * u(i));
    cuFloatComplex z = make_cuFloatComplex(u(i), u(i + 1));
    out[i + 128] = cuCabsf(cuCdivf(cuCmulf(z, z), make_cuFloatComplex(u(i + 2), 1)));
}
