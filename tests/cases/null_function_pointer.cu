// The table has room for three, and holds two.
// launch: size=8 block=8
__device__ int twice(int a) { return 2 * a; }
__device__ int square(int a) { return a * a; }
__device__ int (*table[3])(int) = {twice, square};

__global__ void apply(int* C) {
    C[threadIdx.x] = table[threadIdx.x % 3](5);  // error: trap
}
