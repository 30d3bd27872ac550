// --sizes 1024x1024,3000x2000,8192x8192 --blocks 32,64,128,256,1024
__global__ void matvec(const float* A, const float* x, float* y, int rows, int cols) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= rows) return;
    float sum = 0;
    for (int k = 0; k < cols; ++k) sum += A[i * cols + k] * x[k];
    y[i] = sum;
}
