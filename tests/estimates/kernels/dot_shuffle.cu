// --sizes 1048576,8388608,67108864 --blocks 32,64,128,256,1024
__global__ void dot(const float* a, const float* b, float* total, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = i < n ? a[i] * b[i] : 0;
    for (int step = 16; step > 0; step /= 2) sum += __shfl_down_sync(~0u, sum, step);
    if (threadIdx.x % 32 == 0) atomicAdd(total, sum);
}
