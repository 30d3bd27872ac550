// --sizes 512x512,2048x2048,4096x4096 --blocks 32x32
__global__ void product(const float* A, const float* B, float* C, int n) {
    __shared__ float a[32][32], b[32][32];
    int row = blockIdx.y * 32 + threadIdx.y, column = blockIdx.x * 32 + threadIdx.x;
    float sum = 0;
    for (int start = 0; start < n; start += 32) {
        a[threadIdx.y][threadIdx.x] = A[row * n + start + threadIdx.x];
        b[threadIdx.y][threadIdx.x] = B[(start + threadIdx.y) * n + column];
        __syncthreads();
        for (int k = 0; k < 32; ++k) sum += a[threadIdx.y][k] * b[k][threadIdx.x];
        __syncthreads();
    }
    C[row * n + column] = sum;
}
