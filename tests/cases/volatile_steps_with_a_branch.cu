// A branch on volatile data is no flag: these lanes count on running in step.
// launch: size=32 block=32
__global__ void passOn(const int* in, int* out) {
    __shared__ volatile int ring[64];
    ring[threadIdx.x] = in[threadIdx.x];  // error: shared-race
    for (int round = 0; round < 4; ++round) {
        int value = ring[round % 2 * 32 + (threadIdx.x + 1) % 32];
        if (value & 1) value = 3 * value + 1;
        ring[(round + 1) % 2 * 32 + (threadIdx.x + 5) % 32] = value;
    }
    out[threadIdx.x] = ring[threadIdx.x];
}
