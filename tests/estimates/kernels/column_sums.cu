// --sizes 1024x1024,3000x2000,8192x8192 --blocks 32,64,128,256,1024
__global__ void columnSums(const float* in, float* sums, int width, int height) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= width) return;
    float sum = 0;
    for (int row = 0; row < height; ++row) sum += in[row * width + i];
    sums[i] = sum;
}
