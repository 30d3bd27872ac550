// size 32, block 8, grid 4; bytes 32, counts 256
__global__ void count(const unsigned char* bytes, int* counts, int n) {
    int stride = gridDim.x * blockDim.x;
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += stride)
        atomicAdd(&counts[bytes[i]], 1);
}
