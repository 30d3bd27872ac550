// --sizes 262144,4194304,33554432 --blocks 32,64,128,256,1024
__global__ void branches(const float* in, float* out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    float v = in[i];
    if (i % 2 == 0) {
        for (int k = 0; k < 100; ++k) v = v * 0.99f + 0.3f;
    } else {
        for (int k = 0; k < 20; ++k) v = sqrtf(v + 1);
    }
    out[i] = v;
}
