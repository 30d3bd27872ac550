// --sizes 1048576,8388608,67108864 --blocks 32,64,128,256,1024
__global__ void gelu(const float* in, float* out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    float v = in[i];
    out[i] = 0.5f * v * (1 + tanhf(0.79788f * (v + 0.044715f * v * v * v)));
}
