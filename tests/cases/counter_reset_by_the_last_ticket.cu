// The last ticket shows that every other block's atomic is done, so the store is safe.
// launch: size=64 block=16 done=0
__global__ void twice(const int* A, int* B, unsigned* done, int n) {
    int i = threadIdx.x + blockIdx.x * blockDim.x;
    if (i < n) B[i] = 2 * A[i];
    if (threadIdx.x == 0 && atomicAdd(done, 1) == gridDim.x - 1) *done = 0;
}
