// round; size 32, block 8, grid 4; a 32, c 32
__global__ void twice(const float* a, float* c, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    c[i] = 2 * a[i];
}
