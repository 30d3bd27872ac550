// Thread 0's own atomic comes between its store and the atomics of the others.
// launch: size=64 block=64 count=0
__global__ void countEven(const int* A, int* count, int n) {
    __shared__ int own;
    if (threadIdx.x == 0) own = 0;
    atomicAdd(&own, A[threadIdx.x] % 2);  // error: shared-race
    __syncthreads();
    if (threadIdx.x == 0) atomicAdd(count, own);
}
