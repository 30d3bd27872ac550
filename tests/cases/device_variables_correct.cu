// An atomic counter, a table that is only read, and a byte for each thread.
// launch: size=64 block=16
__device__ int total;
__device__ int weights[4] = {1, 2, 3, 4};
__device__ char seen[64];
__global__ void count(const int* A, int n) {
    int i = threadIdx.x + blockIdx.x * blockDim.x;
    if (i >= n) return;
    atomicAdd(&total, A[i] * weights[i % 4]);
    seen[i] = i;
}
