// --sizes 1024x1024,3000x2000,8192x8192 --blocks 32x8,8x32,16x16,32x32,8x8,128x2,32x1,2x64,4x4
__global__ void sobel(const float* in, float* out, int width, int height) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height) return;
    float edge = 0;
    if (x > 0 && y > 0 && x < width - 1 && y < height - 1) {
        const float *up = in + (y - 1) * width + x, *own = up + width, *down = own + width;
        float across = up[1] + 2 * own[1] + down[1] - up[-1] - 2 * own[-1] - down[-1];
        float along = down[-1] + 2 * down[0] + down[1] - up[-1] - 2 * up[0] - up[1];
        edge = sqrtf(across * across + along * along);
    }
    out[y * width + x] = edge;
}
