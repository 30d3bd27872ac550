// Every thread adds to one __device__ variable.
// launch: size=64 block=16
__device__ int total;
__global__ void count(const int* A, int n) {
    int i = threadIdx.x + blockIdx.x * blockDim.x;
    if (i < n) total += A[i];  // error: write-conflict, error: global-race
}
