// --sizes 1048576,8388608,67108864 --blocks 32,64,128,256,1024
__global__ void scan(const float* in, float* out, int n) {
    extern __shared__ float part[];
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    part[threadIdx.x] = i < n ? in[i] : 0;
    for (int step = 1; step < blockDim.x; step *= 2) {
        __syncthreads();
        float before = threadIdx.x >= step ? part[threadIdx.x - step] : 0;
        __syncthreads();
        part[threadIdx.x] += before;
    }
    if (i < n) out[i] = part[threadIdx.x];
}
