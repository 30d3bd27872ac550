__global__ void reverse(float* values) {
    __shared__ float kept[128];
    kept[threadIdx.x] = values[blockIdx.x * blockDim.x + threadIdx.x];
    __syncthreads();
    values[blockIdx.x * blockDim.x + threadIdx.x] = kept[blockDim.x - 1 - threadIdx.x];
}

void reverseAll(float* values, int n) {
    const int threads = 256;
    reverse<<<n / threads, threads>>>(values);
}
