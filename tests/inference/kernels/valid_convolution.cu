// size 32, block 8, grid 4; in 34, mask 3, out 32
__global__ void convolve(const float* in, const float* mask, float* out, int n, int maskWidth) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    float sum = 0;
    for (int j = 0; j < maskWidth; ++j) sum += in[i + j] * mask[j];
    out[i] = sum;
}
