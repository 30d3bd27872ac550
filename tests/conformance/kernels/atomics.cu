// Every result is the same in whatever order the threads come.
#include <cuda_fp16.h>

extern "C" __global__ void integerAtomics(const int* in, int* out) {
    int v = in[blockIdx.x * blockDim.x + threadIdx.x];
    atomicAdd(&out[0], v);
    atomicSub(&out[1], v);
    atomicMax(&out[2], v);
    atomicMin(&out[3], v - 500);
    atomicOr(&out[4], 1 << v % 29);
    atomicXor(&out[5], v);
    atomicAnd(&out[6], v);
    atomicInc((unsigned*)&out[7], 50);
    atomicDec((unsigned*)&out[8], 50);
    atomicExch(&out[9], 7);
    atomicAdd((unsigned long long*)&out[10], 0x7fffffffULL * v);
    atomicMax((long long*)&out[12], (long long)v << 33);
    atomicAdd_block(&out[14 + blockIdx.x], 1);
    atomicAdd_system(&out[16], 2);
    atomicCAS((unsigned short*)&out[17], (unsigned short)0, (unsigned short)9);
}

__device__ float atomicMaxFloat(float* address, float value) {
    int old = __float_as_int(*address), assumed;
    do {
        assumed = old;
        old = atomicCAS((int*)address, assumed,
                        __float_as_int(fmaxf(value, __int_as_float(assumed))));
    } while (assumed != old);
    return __int_as_float(old);
}

extern "C" __global__ void floatAtomics(const int* in, float* out) {
    int v = in[blockIdx.x * blockDim.x + threadIdx.x];
    atomicAdd(&out[0], v * 0.25f);
    atomicMaxFloat(&out[1], v / 7.0f);
    atomicAdd((double*)&out[2], v * 0.5);
    atomicAdd((__half*)&out[4] + v % 2, __int2half_rn(v % 8));
    atomicAdd((__half2*)&out[5], __floats2half2_rn(v % 4, -0.5f));
    atomicExch(&out[6], 2.5f);
}

extern "C" __global__ void privateHistogram(const int* in, unsigned* out) {
    __shared__ unsigned bins[256];
    for (int b = threadIdx.x; b < 256; b += blockDim.x) bins[b] = 0;
    __syncthreads();
    const unsigned char* bytes = (const unsigned char*)in;
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < 4096; i += blockDim.x * gridDim.x)
        atomicAdd(&bins[bytes[i]], 1);
    __syncthreads();
    for (int b = threadIdx.x; b < 256; b += blockDim.x) atomicAdd(&out[b], bins[b]);
}

__device__ int mutex = 0;

extern "C" __global__ void spinLock(const int* in, volatile int* out) {
    while (atomicCAS(&mutex, 0, 1) != 0) {}
    __threadfence();
    out[0] = out[0] + in[threadIdx.x];
    __threadfence();
    atomicExch(&mutex, 0);
}

__device__ unsigned blocksDone = 0;

extern "C" __global__ void lastBlockSums(const int* in, volatile int* out) {
    __shared__ bool isLast;
    if (threadIdx.x == 0) {
        out[1 + blockIdx.x] = in[blockIdx.x];
        __threadfence();
        isLast = atomicInc(&blocksDone, gridDim.x) == gridDim.x - 1;
    }
    __syncthreads();
    if (isLast && threadIdx.x == 0) out[0] = out[1] + out[2];
}
