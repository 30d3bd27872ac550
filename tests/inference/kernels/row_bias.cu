// size 8x6, block 4x2, grid 2x3; m 8x6, bias 8
__global__ void addBias(float* m, const float* bias, int width, int height) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < width && y < height) m[y * width + x] += bias[x];
}
