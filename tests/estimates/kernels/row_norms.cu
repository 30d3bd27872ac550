// --sizes 1024x1024,3000x2000,8192x8192 --blocks 32,64,128,256,1024
__global__ void norms(const float* in, float* out, int rows, int cols) {
    __shared__ float ofWarp[32];
    float sum = 0;
    for (int k = threadIdx.x; k < cols; k += blockDim.x) sum += in[blockIdx.x * cols + k] * in[blockIdx.x * cols + k];
    for (int step = 16; step > 0; step /= 2) sum += __shfl_xor_sync(~0u, sum, step);
    if (threadIdx.x % 32 == 0) ofWarp[threadIdx.x / 32] = sum;
    __syncthreads();
    if (threadIdx.x > 0) return;
    for (int warp = 1; warp < blockDim.x / 32; ++warp) sum += ofWarp[warp];
    out[blockIdx.x] = sqrtf(sum);
}
