// The rounds of a reduction run into each other.
// launch: size=64 block=64
__global__ void sum(const float* A, float* total) {
    __shared__ float part[64];
    int t = threadIdx.x;
    part[t] = A[t];
    __syncthreads();
    for (int by = 32; by > 0; by /= 2) {
        if (t < by) part[t] += part[t + by];  // error: shared-race
    }
    if (t == 0) atomicAdd(total, part[0]);
}
