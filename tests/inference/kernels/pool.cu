// in 21x7, out 10x3
__global__ void pool(const float* in, float* out, int width, int height) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width / 2 || y >= height / 2) return;
    const float* corner = in + 2 * y * width + 2 * x;
    out[y * (width / 2) + x] = corner[0] + corner[1] + corner[width] + corner[width + 1];
}
