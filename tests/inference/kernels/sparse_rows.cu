// size 32, block 8, grid 4; rowPtr 33, y 32
__global__ void multiply(const int* rowPtr, const int* columns, const float* values, const float* x,
                         float* y, int n) {
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    if (row >= n) return;
    float sum = 0;
    for (int at = rowPtr[row]; at < rowPtr[row + 1]; ++at) sum += values[at] * x[columns[at]];
    y[row] = sum;
}
