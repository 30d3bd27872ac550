// --sizes 1048576,8388608,33554432 --blocks 32,64,128,256,1024
__global__ void gather(const float* in, float* out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    unsigned hash = i * 2654435761u;
    hash = (hash ^ hash >> 15) * 2246822519u;
    if (i < n) out[i] = in[(hash ^ hash >> 13) % n];
}
