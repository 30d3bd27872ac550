// size 32; in 32, kept 32, count 1
__global__ void keepAll(const int* in, int* kept, int* count, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n && in[i] >= 0) kept[atomicAdd(count, 1)] = in[i];
}
