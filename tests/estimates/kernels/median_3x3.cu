// --sizes 1024x1024,3000x2000,8192x8192 --blocks 32x8,8x32,16x16,32x32,8x8,128x2,32x1,2x64,4x4
__global__ void median(const float* in, float* out, int width, int height) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height) return;
    float v[9];
    for (int k = 0; k < 9; ++k)
        v[k] = in[min(max(y + k / 3 - 1, 0), height - 1) * width + min(max(x + k % 3 - 1, 0), width - 1)];
    for (int a = 0; a < 5; ++a)
        for (int b = a + 1; b < 9; ++b) {
            float low = fminf(v[a], v[b]);
            v[b] = fmaxf(v[a], v[b]);
            v[a] = low;
        }
    out[y * width + x] = v[4];
}
