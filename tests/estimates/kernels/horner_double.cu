// --sizes 262144,4194304,33554432 --blocks 32,64,128,256,1024
__global__ void horner(const double* in, double* out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    double x = in[i], sum = 0;
    for (int k = 0; k < 300; ++k) sum = sum * x + 0.5;
    out[i] = sum;
}
