// The block with the highest number need not run last.
// launch: size=64 block=16 count=0
__global__ void countEven(const int* A, int* count, int n) {
    int i = threadIdx.x + blockIdx.x * blockDim.x;
    if (i < n) atomicAdd(count, A[i] % 2);  // error: global-race
    __syncthreads();
    if (i == n - 1) printf("%d\n", *count);
}
