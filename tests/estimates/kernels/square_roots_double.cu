// --sizes 262144,4194304,33554432 --blocks 32,64,128,256,1024
__global__ void roots(const double* in, double* out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    double x = in[i] + 1;
    for (int k = 0; k < 8; ++k) x = sqrt(x) + 1 / x;
    out[i] = x;
}
