// The stride is halved towards 0, which the condition lets in.
// launch: size=1 block=64
__global__ void reduce(float* C) {
    for (int stride = 32; stride >= 0; stride /= 2) __syncthreads();  // error: step-limit
    if (threadIdx.x == 0) C[0] = 1;
}
