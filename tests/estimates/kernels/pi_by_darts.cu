// --sizes 16384,262144,4194304 --blocks 32,64,128,256,1024
__global__ void darts(int* hits, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    unsigned state = i + 1;
    int inside = 0;
    for (int k = 0; k < 500; ++k) {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        float x = (state & 0xffff) / 65536.0f, y = (state >> 16) / 65536.0f;
        inside += x * x + y * y < 1;
    }
    hits[i] = inside;
}
