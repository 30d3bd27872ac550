// --sizes 1048576,8388608,67108864 --blocks 32,64,128,256,1024
__global__ void scale(const float* in, float* out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    for (int k = 16 * i; k < 16 * i + 16 && k < n; ++k) out[k] = 2 * in[k];
}
