// The barrier orders the store only before its own block's atomics.
// launch: size=64 block=16 count=0
__global__ void countEven(const int* A, int* count, int n) {
    int i = threadIdx.x + blockIdx.x * blockDim.x;
    if (i == 0) *count = 0;
    __syncthreads();
    if (i < n) atomicAdd(count, A[i] % 2);  // error: write-conflict
}
