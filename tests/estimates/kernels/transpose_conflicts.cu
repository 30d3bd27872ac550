// --sizes 1024x1024,3072x2048,8192x8192 --blocks 32x8
__global__ void transpose(const float* in, float* out, int width, int height) {
    __shared__ float tile[32][32];
    int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 32 + threadIdx.y;
    for (int j = 0; j < 32; j += 8) tile[threadIdx.y + j][threadIdx.x] = in[(y + j) * width + x];
    __syncthreads();
    x = blockIdx.y * 32 + threadIdx.x, y = blockIdx.x * 32 + threadIdx.y;
    for (int j = 0; j < 32; j += 8) out[(y + j) * height + x] = tile[threadIdx.x][threadIdx.y + j];
}

void launch(float* in, float* out) { transpose<<<dim3(2, 2), dim3(32, 8)>>>(in, out, 64, 64); }
