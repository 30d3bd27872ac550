// size 11x7; A 11x7, x 11, y 7
__global__ void multiply(const float* A, const float* x, float* y, int m, int n) {
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    if (row >= m) return;
    float sum = 0;
    for (int j = 0; j < n; ++j) sum += A[row * n + j] * x[j];
    y[row] = sum;
}
