// No one block prints much.
// launch: size=65536 block=256
__global__ void chatter(int n) {
    for (int k = 0; k < 40; ++k) printf(".");  // error: step-limit
    if (blockIdx.x * blockDim.x + threadIdx.x >= n) return;
}
