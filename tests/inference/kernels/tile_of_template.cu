// round; block 256
// Each thread loads one float4, so the tile must have 4 cells for each of 256 threads.
template <int BM, int BK>
__global__ void __launch_bounds__((BM * BK) / (2 * 2), 1) copyTiles(const float* in, float* out, int n) {
    __shared__ float4 tile[BM * BK / 4];
    int i = blockIdx.x * 256 + threadIdx.x;
    tile[threadIdx.x] = reinterpret_cast<const float4*>(in)[i];
    __syncthreads();
    reinterpret_cast<float4*>(out)[i] = tile[255 - threadIdx.x];
}
