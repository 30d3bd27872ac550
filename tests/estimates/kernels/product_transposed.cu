// --sizes 256x256,1000x1000,2048x2048 --blocks 32x8,8x32,16x16,32x32,8x8,2x64
__global__ void product(const float* A, const float* B, float* C, int M, int N, int K) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= N || y >= M) return;
    float sum = 0;
    for (int k = 0; k < K; ++k) sum += A[y * K + k] * B[x * K + k];
    C[y * N + x] = sum;
}
