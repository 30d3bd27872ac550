// round; size 128
#include <cuda_fp16.h>
__global__ void copyEight(half* in, half* out, int n) {
    int i = 8 * (blockIdx.x * blockDim.x + threadIdx.x);
    if (i >= n) return;
    half before[1] = {in[i]}, pack[8];
    half unused = out[i];
    *reinterpret_cast<float4*>(pack) = *reinterpret_cast<float4*>(&in[i]);
    pack[1] = before[0];
    *reinterpret_cast<float4*>(&out[i]) = *reinterpret_cast<float4*>(pack);
}
