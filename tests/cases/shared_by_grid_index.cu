// A shared array is indexed by the place in the grid.
// launch: size=16 block=8
__global__ void copy(const float* A, float* C) {
    __shared__ float kept[8];
    int i = threadIdx.x + blockIdx.x * blockDim.x;
    kept[i] = A[i];  // error: out-of-bounds 8
    C[i] = A[i];
}
