// --sizes 1024x1024,3000x2000,8192x8192 --blocks 32x8,8x32,16x16,32x32,8x8,128x2,32x1,2x64,4x4
__global__ void heat(const double* in, double* out, int width, int height) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height) return;
    int i = y * width + x;
    double left = x > 0 ? in[i - 1] : 0, right = x < width - 1 ? in[i + 1] : 0;
    double up = y > 0 ? in[i - width] : 0, down = y < height - 1 ? in[i + width] : 0;
    out[i] = in[i] + 0.1 * (left + right + up + down - 4 * in[i]);
}
