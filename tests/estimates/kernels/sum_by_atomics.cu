// --sizes 65536,1048576,8388608 --blocks 32,64,128,256,1024
__global__ void sum(const float* in, float* total, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) atomicAdd(total, in[i]);
}
