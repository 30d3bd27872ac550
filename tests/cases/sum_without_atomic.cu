// Every thread adds to one cell.
// launch: size=64 block=16
__global__ void total(const int* A, int* sum, int n) {
    int i = threadIdx.x + blockIdx.x * blockDim.x;
    if (i < n) *sum += A[i];  // error: write-conflict, error: global-race
}
