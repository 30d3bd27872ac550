// --sizes 1048576,8388608,33554432 --blocks 32,64,128,256,1024
__global__ void scatter(const float* in, float* out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) out[i * 2654435761ull % n] = in[i];
}
