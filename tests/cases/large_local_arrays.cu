// Each thread may have this much, but the simulator keeps less for a block.
// launch: size=1024 block=1024
// anywhere, error: unsupported
__global__ void large(float* C) {
    float all[100000];
    all[threadIdx.x] = 1;
    C[threadIdx.x] = all[threadIdx.x];
}
