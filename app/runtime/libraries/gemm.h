#pragma once

#include "app/runtime/libraries/blas_call.h"

namespace gridlens::runtime::libraries {

enum class GemmForm : std::uint8_t { Plain, Tables, Strided };

struct GemmMatrix {
    const void* cells;
    cudaDataType type;
    int pitch;
    long long stride = 0;
};

/// The arguments of any form of gemm.
struct Gemm {
    GemmForm form;
    cublasOperation_t transa, transb;
    int m, n, k;
    const void* alpha;
    GemmMatrix a, b;
    const void* beta;
    GemmMatrix c;
    cublasComputeType_t compute;
    int batch = 1;
    cublasGemmAlgo_t algorithm = CUBLAS_GEMM_DEFAULT;
    // Only cuBLASLt has these.
    std::optional<cudaDataType> scaleType;  ///< Of alpha and beta.
    bool addsAnotherMatrix = false;         ///< Beta is for a matrix that is not `c`.
};

void runGemm(const BlasCall& call, const Gemm& it);

/// `function` is the __func__ of the call.
cublasStatus_t gemm(const char* function, cublasHandle_t handle, const Gemm& it);

}  // namespace gridlens::runtime::libraries
