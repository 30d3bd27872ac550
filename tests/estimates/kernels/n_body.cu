// --sizes 1024,8192,32768 --blocks 32,64,128,256,1024
__global__ void pull(const float* x, const float* y, float* force, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    float ownX = x[i], ownY = y[i], sum = 0;
    for (int j = 0; j < n; ++j) {
        float dx = x[j] - ownX, dy = y[j] - ownY, inverse = rsqrtf(dx * dx + dy * dy + 0.01f);
        sum += dx * inverse * inverse * inverse;
    }
    force[i] = sum;
}
