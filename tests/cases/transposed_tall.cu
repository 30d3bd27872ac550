// B is indexed by C's width, and stays in bounds.
// launch: size=6x8 like=add-transposed
__global__ void add(const float* A, const float* B, float* C, int nx, int ny) {
    int ix = threadIdx.x + blockIdx.x * blockDim.x;
    int iy = threadIdx.y + blockIdx.y * blockDim.y;
    if (ix >= nx || iy >= ny) return;
    int idx = iy * nx + ix;
    C[idx] = A[idx] + B[ix * nx + iy];  // error: wrong-result 40
}
