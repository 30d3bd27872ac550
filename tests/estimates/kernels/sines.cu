// --sizes 262144,4194304,33554432 --blocks 32,64,128,256,1024
__global__ void sines(const float* in, float* out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    float sum = 0;
    for (int k = 1; k <= 32; ++k) sum += __sinf(k * in[i]) * __cosf(sum);
    out[i] = sum;
}
