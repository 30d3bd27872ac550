// --sizes 65536,1048576,8388608 --blocks 32,64,128,256,1024
__global__ void collatz(int* steps, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    int count = 0;
    for (unsigned long long value = i + 1; value != 1; ++count) value = value % 2 ? 3 * value + 1 : value / 2;
    steps[i] = count;
}
