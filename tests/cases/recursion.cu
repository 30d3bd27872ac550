// A recursion that ends is no mistake, even a deep one.
// launch: size=64 block=32
__device__ int sumDown(int n) {
    return n == 0 ? 0 : n + sumDown(n - 1);
}

__global__ void sums(int* C) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    C[i] = sumDown(i * 30);
}
