// --sizes 512x512,2000x1500,4096x4096 --blocks 32x8,8x32,16x16,32x32,8x8,128x2,32x1,2x64,4x4
__constant__ float weights[7][7];
__global__ void filter(const float* in, float* out, int width, int height) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height) return;
    float sum = 0;
    for (int row = 0; row < 7; ++row)
        for (int column = 0; column < 7; ++column) {
            int fromY = y + row - 3, fromX = x + column - 3;
            if (fromY >= 0 && fromY < height && fromX >= 0 && fromX < width) sum += weights[row][column] * in[fromY * width + fromX];
        }
    out[y * width + x] = sum;
}
