// --sizes 16384,262144,4194304 --blocks 32,64,128,256,1024
__global__ void integrate(double* parts, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    double sum = 0;
    for (int k = 0; k < 64; ++k) {
        double x = (i * 64.0 + k + 0.5) / (64.0 * n);
        sum += 4 / (1 + x * x);
    }
    parts[i] = sum;
}
