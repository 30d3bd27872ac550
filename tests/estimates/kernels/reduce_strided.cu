// --sizes 1048576,8388608,67108864 --blocks 32,64,128,256,1024
__global__ void reduce(const float* in, float* sums, int n) {
    extern __shared__ float part[];
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    part[threadIdx.x] = i < n ? in[i] : 0;
    __syncthreads();
    for (int step = 1; step < blockDim.x; step *= 2) {
        int at = 2 * step * threadIdx.x;
        if (at < blockDim.x) part[at] += part[at + step];
        __syncthreads();
    }
    if (threadIdx.x == 0) sums[blockIdx.x] = part[0];
}
