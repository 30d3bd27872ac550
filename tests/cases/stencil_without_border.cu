// The first row has none above it, and the last none below.
// launch: size=8x6 block=4x2
__global__ void blur(const float* A, float* C, int nx, int ny) {
    int ix = threadIdx.x + blockIdx.x * blockDim.x;
    int iy = threadIdx.y + blockIdx.y * blockDim.y;
    if (ix >= nx || iy >= ny) return;
    float above = A[(iy - 1) * nx + ix];  // error: out-of-bounds 8
    float below = A[(iy + 1) * nx + ix];  // error: out-of-bounds 8
    C[iy * nx + ix] = above + below;
}
