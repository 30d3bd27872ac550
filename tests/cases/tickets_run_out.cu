// Only the blocks together draw more places than there are.
// launch: size=64 block=16
__global__ void keepTwice(const int* A, int* kept, int* count, int n) {
    int i = threadIdx.x + blockIdx.x * blockDim.x;
    int place = atomicAdd(count, 2);
    kept[place] = A[i];      // error: out-of-bounds 32
    kept[place + 1] = A[i];  // error: out-of-bounds 32
}
