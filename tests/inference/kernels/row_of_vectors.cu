// round; block 4
#include <torch/extension.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
__global__ void copyRows(const float* in, __nv_bfloat16* out, int rows, int length) {
    int first = blockIdx.x * length + threadIdx.x * 4;
    for (int i = first; i < first + 4; ++i) out[i] = in[i];
}

void launch(torch::Tensor in) {}
