// size 8x6, block 4x2, grid 2x3; A 7x6, B 8x7, C 8x6
__global__ void product(float* A, float* B, float* C, int numARows, int numAColumns, int numBRows,
                        int numBColumns, int numCRows, int numCColumns) {
    int row = blockIdx.y * blockDim.y + threadIdx.y, col = blockIdx.x * blockDim.x + threadIdx.x;
    if (row >= numCRows || col >= numCColumns) return;
    float sum = 0;
    for (int k = 0; k < numAColumns; ++k) sum += A[row * numAColumns + k] * B[k * numBColumns + col];
    C[row * numCColumns + col] = sum;
}
