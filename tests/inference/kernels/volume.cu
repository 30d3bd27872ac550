// size 8x6x4, block 4x2x2, grid 2x3x2; cells 8x6x4
__global__ void clear(float* cells, int nx, int ny, int nz) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    int z = blockIdx.z * blockDim.z + threadIdx.z;
    if (x < nx && y < ny && z < nz) cells[(z * ny + y) * nx + x] = 0;
}
