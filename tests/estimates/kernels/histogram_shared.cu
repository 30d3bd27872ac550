// --sizes 1048576,8388608,67108864 --blocks 32,64,128,256,1024
__global__ void count(const unsigned char* bytes, int* bins, int n) {
    __shared__ int own[256];
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    for (int bin = threadIdx.x; bin < 256; bin += blockDim.x) own[bin] = 0;
    __syncthreads();
    if (i < n) atomicAdd(&own[bytes[i]], 1);
    __syncthreads();
    for (int bin = threadIdx.x; bin < 256; bin += blockDim.x)
        if (own[bin] > 0) atomicAdd(&bins[bin], own[bin]);
}
