// --sizes 1024x1024,3000x2000,8192x8192 --blocks 32,64,128,256,1024
__global__ void prefix(const float* in, float* out, int width, int height) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= height) return;
    float sum = 0;
    for (int k = 0; k < width; ++k) out[i * width + k] = sum += in[i * width + k];
}
