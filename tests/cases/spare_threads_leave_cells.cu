// The last block's spare threads do not fill their cells.
// launch: size=20 block=16
__global__ void sum(const float* A, float* total, int n) {
    __shared__ float part[16];
    int i = threadIdx.x + blockIdx.x * blockDim.x;
    if (i < n) part[threadIdx.x] = A[i];
    __syncthreads();
    float all = 0;
    for (int k = 0; k < 16 && threadIdx.x == 0; ++k) all += part[k];  // error: uninitialized-read 12
    if (threadIdx.x == 0) atomicAdd(total, all);
}
