// --sizes 512x512,2000x1500,4096x4096 --blocks 32x8,8x32,16x16,32x32,8x8,128x2,32x1,2x64,4x4
__global__ void mandelbrot(int* out, int width, int height) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height) return;
    float a = 3.0f * x / width - 2, b = 2.0f * y / height - 1, re = 0, im = 0;
    int count = 0;
    for (; count < 256 && re * re + im * im < 4; ++count) {
        float next = re * re - im * im + a;
        im = 2 * re * im + b;
        re = next;
    }
    out[y * width + x] = count;
}
