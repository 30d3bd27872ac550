// --sizes 262144,2097152,16777216 --blocks 32,64,128,256,1024
__global__ void pick(const float* in, float* out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) out[i] = in[8 * i];
}
