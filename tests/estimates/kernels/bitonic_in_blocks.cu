// --sizes 262144,4194304,33554432 --blocks 32,64,128,256,1024
__global__ void sortBlocks(const float* in, float* out, int n) {
    extern __shared__ float keys[];
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    keys[threadIdx.x] = i < n ? in[i] : 0;
    __syncthreads();
    for (int size = 2; size <= blockDim.x; size *= 2)
        for (int step = size / 2; step > 0; step /= 2) {
            int own = threadIdx.x, other = own ^ step;
            if (other > own && (keys[own] > keys[other]) == ((own & size) == 0)) {
                float kept = keys[own];
                keys[own] = keys[other];
                keys[other] = kept;
            }
            __syncthreads();
        }
    if (i < n) out[i] = keys[threadIdx.x];
}
