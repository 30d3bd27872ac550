// --sizes 65536,524288,4194304 --blocks 32,64,128,256,1024
__global__ void primes(int* isPrime, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    int divisor = 2;
    while (divisor * divisor <= i && i % divisor != 0) ++divisor;
    isPrime[i] = divisor * divisor > i;
}
