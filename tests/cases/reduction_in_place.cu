// A matrix that is changed in place need not be written everywhere.
// launch: size=32 block=8
__global__ void sum(int* A) {
    int* own = A + blockIdx.x * blockDim.x;
    for (int by = blockDim.x / 2; by > 0; by /= 2) {
        if (threadIdx.x < by) own[threadIdx.x] += own[threadIdx.x + by];
        __syncthreads();
    }
}
