// More local memory than a thread may have.
// launch: size=8 block=8
// anywhere, error: invalid-launch
__global__ void huge(float* C) {
    float all[1000000];
    all[threadIdx.x] = 1;
    C[threadIdx.x] = all[threadIdx.x];
}
