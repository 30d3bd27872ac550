// --sizes 256x256,1000x1000,2048x2048 --blocks 32x8,8x32,16x16,32x32,8x8,2x64,1x128
__global__ void product(const float* A, const float* B, float* C, int M, int N, int K) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= M || y >= N) return;
    float sum = 0;
    for (int k = 0; k < K; ++k) sum += A[x * K + k] * B[k * N + y];
    C[x * N + y] = sum;
}
