// A barrier does not join two blocks.
// launch: size=32 block=16
__device__ float scale;
__global__ void normalise(const float* A, float* C) {
    int i = threadIdx.x + blockIdx.x * blockDim.x;
    if (i == 0) scale = A[1];  // error: global-race
    __syncthreads();
    C[i] = A[i] / scale;
}
