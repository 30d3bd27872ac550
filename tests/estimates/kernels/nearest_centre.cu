// --sizes 262144,4194304,33554432 --blocks 32,64,128,256,1024
__constant__ float centres[64];
__global__ void nearest(const float* px, const float* py, int* owner, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    float best = 1e30f;
    int found = 0;
    for (int c = 0; c < 32; ++c) {
        float dx = px[i] - centres[2 * c], dy = py[i] - centres[2 * c + 1];
        if (dx * dx + dy * dy < best) best = dx * dx + dy * dy, found = c;
    }
    owner[i] = found;
}
