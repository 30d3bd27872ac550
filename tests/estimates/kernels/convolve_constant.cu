// --sizes 1048576,8388608,67108864 --blocks 32,64,128,256,1024
__constant__ float taps[15];
__global__ void convolve(const float* in, float* out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    float sum = 0;
    for (int k = 0; k < 15; ++k)
        if (i + k - 7 >= 0 && i + k - 7 < n) sum += taps[k] * in[i + k - 7];
    out[i] = sum;
}
