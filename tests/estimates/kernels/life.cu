// --sizes 1024x1024,3000x2000,8192x8192 --blocks 32x8,8x32,16x16,32x32,8x8,128x2,32x1,2x64,4x4
__global__ void life(const unsigned char* in, unsigned char* out, int width, int height) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height) return;
    int alive = 0;
    for (int dy = -1; dy <= 1; ++dy)
        for (int dx = -1; dx <= 1; ++dx)
            alive += in[(y + dy + height) % height * width + (x + dx + width) % width] & 1;
    out[y * width + x] = alive == 3 || (alive == 4 && (in[y * width + x] & 1));
}
