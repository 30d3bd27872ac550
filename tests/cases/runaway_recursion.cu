// An odd n steps over the case that would end it.
// launch: size=64 block=32
__device__ int sumDown(int n) {
    if (n == 0) return 0;
    return n + sumDown(n - 2);  // error: step-limit
}

__global__ void sums(int* C) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    C[i] = sumDown(i);
}
