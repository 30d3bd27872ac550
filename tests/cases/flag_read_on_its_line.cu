// The read of the flag is behind a barrier, so it makes no update of the stores on its line.
// launch: size=64 block=64
__global__ void anyOdd(int* out) {
    __shared__ int found;
    for (int round = 0; round < 2; ++round) {
        if (threadIdx.x % 2 == 1) found = 1; __syncthreads(); out[threadIdx.x] = found;  // warning: shared-race
        __syncthreads();
    }
}
