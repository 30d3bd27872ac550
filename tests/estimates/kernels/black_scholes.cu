// --sizes 1048576,8388608,67108864 --blocks 32,64,128,256,1024
__global__ void price(const float* spot, const float* strike, float* call, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    float s = spot[i] + 1, k = strike[i] + 1;
    float d1 = (logf(s / k) + 0.07f) / 0.3f, d2 = d1 - 0.3f;
    call[i] = s * 0.5f * (1 + erff(d1 * 0.7071f)) - k * expf(-0.025f * s) * 0.5f * (1 + erff(d2 * 0.7071f));
}
