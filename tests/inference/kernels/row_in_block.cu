// block 128; x 128x7
template <int THREADS = 128>
__global__ void subtractMean(const float* x, float* y, int N, int K) {
    __shared__ float ofWarp[THREADS / 32];
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    float value = i < N * K ? x[i] : 0, sum = value;
    for (int step = 16; step > 0; step /= 2) sum += __shfl_xor_sync(~0u, sum, step);
    if (threadIdx.x % 32 == 0) ofWarp[threadIdx.x / 32] = sum;
    __syncthreads();
    sum = 0;
    for (int warp = 0; warp < THREADS / 32; ++warp) sum += ofWarp[warp];
    if (i < N * K) y[i] = value - sum / K;
}
