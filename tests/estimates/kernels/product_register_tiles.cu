// --sizes 512x512,2048x2048,4096x4096 --blocks 16x16
__global__ void product(const float* A, const float* B, float* C, int M, int N, int K) {
    __shared__ float a[64][16], b[16][64];
    int tx = threadIdx.x, ty = threadIdx.y, top = blockIdx.y * 64, left = blockIdx.x * 64;
    float sums[4][4] = {};
    for (int start = 0; start < K; start += 16) {
        for (int i = 0; i < 4; ++i) {
            a[ty + 16 * i][tx] = A[(top + ty + 16 * i) * K + start + tx];
            b[ty][tx + 16 * i] = B[(start + ty) * N + left + tx + 16 * i];
        }
        __syncthreads();
        for (int k = 0; k < 16; ++k)
            for (int i = 0; i < 4; ++i)
                for (int j = 0; j < 4; ++j) sums[i][j] += a[ty * 4 + i][k] * b[k][tx * 4 + j];
        __syncthreads();
    }
    for (int i = 0; i < 4; ++i)
        for (int j = 0; j < 4; ++j) C[(top + ty * 4 + i) * N + left + tx * 4 + j] = sums[i][j];
}
