// --sizes 262144,4194304,33554432 --blocks 32,64,128,256,1024
__global__ void count(const unsigned char* bytes, int* bins, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) atomicAdd(&bins[bytes[i]], 1);
}
