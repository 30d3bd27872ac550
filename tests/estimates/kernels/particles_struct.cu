// --sizes 1048576,4194304,16777216 --blocks 32,64,128,256,1024
__global__ void move(float* particles, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    for (int axis = 0; axis < 3; ++axis) particles[6 * i + axis] += 0.1f * particles[6 * i + 3 + axis];
}
