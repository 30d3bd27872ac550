// size 81x7, block 32, grid 7; sums 7
__global__ void rowSums(const float* in, float* sums, int rows, int cols) {
    int row = (blockIdx.x * blockDim.x + threadIdx.x) / 32, lane = threadIdx.x % 32;
    if (row >= rows) return;
    float sum = 0;
    for (int c = lane; c < cols; c += 32) sum += in[row * cols + c];
    for (int gap = 16; gap > 0; gap /= 2) sum += __shfl_down_sync(0xffffffff, sum, gap);
    if (lane == 0) sums[row] = sum;
}
