// --sizes 1024x1024,3000x2000,8192x8192 --blocks 32,64,128,256,1024
__global__ void softmax(const float* in, float* out, int rows, int cols) {
    extern __shared__ float part[];
    const float* row = in + blockIdx.x * cols;
    float sum = 0;
    for (int k = threadIdx.x; k < cols; k += blockDim.x) sum += expf(row[k]);
    part[threadIdx.x] = sum;
    __syncthreads();
    for (int step = blockDim.x / 2; step > 0; step /= 2) {
        if (threadIdx.x < step) part[threadIdx.x] += part[threadIdx.x + step];
        __syncthreads();
    }
    for (int k = threadIdx.x; k < cols; k += blockDim.x) out[blockIdx.x * cols + k] = expf(row[k]) / part[0];
}
