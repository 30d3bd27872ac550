// size 20x12, block 4x2, grid 5x6; in 20x12, out 20x12
#define WIDTH 20
#define HEIGHT 12
__global__ void negate(const float* in, float* out) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < WIDTH && y < HEIGHT) out[y * WIDTH + x] = -in[y * WIDTH + x];
}
