// size 8x6, block 4x2, grid 2x3; in 24x6, out 24x6
__global__ void blur(const unsigned char* in, unsigned char* out, int w, int h, int channels, int radius) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= w || y >= h) return;
    for (int c = 0; c < channels; ++c) {
        int sum = 0, count = 0;
        for (int j = max(0, y - radius); j <= min(h - 1, y + radius); ++j)
            for (int i = max(0, x - radius); i <= min(w - 1, x + radius); ++i, ++count)
                sum += in[(j * w + i) * channels + c];
        out[(y * w + x) * channels + c] = sum / count;
    }
}
