// round; size 64, block 8, grid 2; a 64, c 64
__global__ void copy(float* a, float* c, int n) {
    int i = 4 * (blockIdx.x * blockDim.x + threadIdx.x);
    if (i < n) *reinterpret_cast<float4*>(c + i) = *reinterpret_cast<float4*>(a + i);
}
