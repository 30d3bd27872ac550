// size 16, block 8, grid 1; values 16
__global__ void pairs(float* values, int n) {
    extern __shared__ float kept[];
    int t = threadIdx.x;
    kept[2 * t] = values[2 * t];
    kept[2 * t + 1] = values[2 * t + 1];
    __syncthreads();
    values[2 * t] = kept[n - 1 - 2 * t];
    values[2 * t + 1] = kept[n - 2 - 2 * t];
}
