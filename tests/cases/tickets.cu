// Each thread that keeps a cell draws a place of its own from a counter.
// launch: size=64 block=16
__global__ void keepEven(const int* A, int* kept, int* count, int n) {
    int i = threadIdx.x + blockIdx.x * blockDim.x;
    if (i < n && A[i] % 2 == 0) kept[atomicAdd(count, 1)] = A[i];  // warning: never-written 32
}
