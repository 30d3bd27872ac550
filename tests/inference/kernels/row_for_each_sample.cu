// logits 21x13
__global__ void largest(const float* logits, float* top, int batch, int classes) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= batch) return;
    float most = logits[i * classes];
    for (int c = 1; c < classes; ++c) most = fmaxf(most, logits[i * classes + c]);
    top[i] = most;
}
