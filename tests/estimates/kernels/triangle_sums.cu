// --sizes 2048,16384,65536 --blocks 32,64,128,256,1024
__global__ void prefix(const float* in, float* out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    float sum = 0;
    for (int k = 0; k <= i; ++k) sum += in[k];
    out[i] = sum;
}
