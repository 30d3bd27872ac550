// --sizes 1024x1024,3000x2000,8192x8192 --blocks 32x8,8x32,16x16,32x32,8x8,128x2,32x1,2x64,4x4
__global__ void blur(const unsigned char* in, unsigned char* out, int width, int height) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height) return;
    int sum = 0, count = 0;
    for (int row = y - 2; row <= y + 2; ++row)
        for (int column = x - 2; column <= x + 2; ++column)
            if (row >= 0 && row < height && column >= 0 && column < width) {
                sum += in[row * width + column];
                ++count;
            }
    out[y * width + x] = sum / count;
}
