#include "app/runtime/libraries/gemm.h"

using namespace gridlens::runtime::libraries;

namespace {

struct UntypedMatrix {
    const void* cells;
    int pitch;
    long long stride = 0;
};

/// For the S, D and H calls, whose cells and sums all have the type of `alpha`.
template <class T>
Gemm gemmOf(GemmForm form, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
            const T* alpha, UntypedMatrix a, UntypedMatrix b, const T* beta, UntypedMatrix c,
            int batch = 1) {
    constexpr auto types = std::is_same_v<T, double>  ? std::pair(CUDA_R_64F, CUBLAS_COMPUTE_64F)
                           : std::is_same_v<T, float> ? std::pair(CUDA_R_32F, CUBLAS_COMPUTE_32F)
                                                      : std::pair(CUDA_R_16F, CUBLAS_COMPUTE_16F);
    const auto typed = [&types](UntypedMatrix it) {
        return GemmMatrix{it.cells, types.first, it.pitch, it.stride};
    };
    return {form, transa,   transb,       m,    n, k, alpha, typed(a), typed(b),
            beta, typed(c), types.second, batch};
}

}  // namespace

cublasStatus_t cublasSgemm(cublasHandle_t handle, cublasOperation_t transa,
                           cublasOperation_t transb, int m, int n, int k, const float* alpha,
                           const float* a, int lda, const float* b, int ldb, const float* beta,
                           float* c, int ldc) {
    return gemm(__func__, handle,
                gemmOf(GemmForm::Plain, transa, transb, m, n, k, alpha, {a, lda}, {b, ldb}, beta,
                       {c, ldc}));
}

cublasStatus_t cublasDgemm(cublasHandle_t handle, cublasOperation_t transa,
                           cublasOperation_t transb, int m, int n, int k, const double* alpha,
                           const double* a, int lda, const double* b, int ldb, const double* beta,
                           double* c, int ldc) {
    return gemm(__func__, handle,
                gemmOf(GemmForm::Plain, transa, transb, m, n, k, alpha, {a, lda}, {b, ldb}, beta,
                       {c, ldc}));
}

cublasStatus_t cublasHgemm(cublasHandle_t handle, cublasOperation_t transa,
                           cublasOperation_t transb, int m, int n, int k, const __half* alpha,
                           const __half* a, int lda, const __half* b, int ldb, const __half* beta,
                           __half* c, int ldc) {
    return gemm(__func__, handle,
                gemmOf(GemmForm::Plain, transa, transb, m, n, k, alpha, {a, lda}, {b, ldb}, beta,
                       {c, ldc}));
}

cublasStatus_t cublasSgemmEx(cublasHandle_t handle, cublasOperation_t transa,
                             cublasOperation_t transb, int m, int n, int k, const float* alpha,
                             const void* a, cudaDataType aType, int lda, const void* b,
                             cudaDataType bType, int ldb, const float* beta, void* c,
                             cudaDataType cType, int ldc) {
    return gemm(__func__, handle,
                {GemmForm::Plain,
                 transa,
                 transb,
                 m,
                 n,
                 k,
                 alpha,
                 {a, aType, lda},
                 {b, bType, ldb},
                 beta,
                 {c, cType, ldc},
                 CUBLAS_COMPUTE_32F});
}

cublasStatus_t cublasGemmEx(cublasHandle_t handle, cublasOperation_t transa,
                            cublasOperation_t transb, int m, int n, int k, const void* alpha,
                            const void* a, cudaDataType aType, int lda, const void* b,
                            cudaDataType bType, int ldb, const void* beta, void* c,
                            cudaDataType cType, int ldc, cublasComputeType_t computeType,
                            cublasGemmAlgo_t algo) {
    return gemm(__func__, handle,
                {GemmForm::Plain,
                 transa,
                 transb,
                 m,
                 n,
                 k,
                 alpha,
                 {a, aType, lda},
                 {b, bType, ldb},
                 beta,
                 {c, cType, ldc},
                 computeType,
                 1,
                 algo});
}

cublasStatus_t cublasSgemmBatched(cublasHandle_t handle, cublasOperation_t transa,
                                  cublasOperation_t transb, int m, int n, int k, const float* alpha,
                                  const float* const a[], int lda, const float* const b[], int ldb,
                                  const float* beta, float* const c[], int ldc, int batchCount) {
    return gemm(__func__, handle,
                gemmOf(GemmForm::Tables, transa, transb, m, n, k, alpha, {a, lda}, {b, ldb}, beta,
                       {c, ldc}, batchCount));
}

cublasStatus_t cublasDgemmBatched(cublasHandle_t handle, cublasOperation_t transa,
                                  cublasOperation_t transb, int m, int n, int k,
                                  const double* alpha, const double* const a[], int lda,
                                  const double* const b[], int ldb, const double* beta,
                                  double* const c[], int ldc, int batchCount) {
    return gemm(__func__, handle,
                gemmOf(GemmForm::Tables, transa, transb, m, n, k, alpha, {a, lda}, {b, ldb}, beta,
                       {c, ldc}, batchCount));
}

cublasStatus_t cublasHgemmBatched(cublasHandle_t handle, cublasOperation_t transa,
                                  cublasOperation_t transb, int m, int n, int k,
                                  const __half* alpha, const __half* const a[], int lda,
                                  const __half* const b[], int ldb, const __half* beta,
                                  __half* const c[], int ldc, int batchCount) {
    return gemm(__func__, handle,
                gemmOf(GemmForm::Tables, transa, transb, m, n, k, alpha, {a, lda}, {b, ldb}, beta,
                       {c, ldc}, batchCount));
}

cublasStatus_t cublasGemmBatchedEx(cublasHandle_t handle, cublasOperation_t transa,
                                   cublasOperation_t transb, int m, int n, int k, const void* alpha,
                                   const void* const a[], cudaDataType aType, int lda,
                                   const void* const b[], cudaDataType bType, int ldb,
                                   const void* beta, void* const c[], cudaDataType cType, int ldc,
                                   int batchCount, cublasComputeType_t computeType,
                                   cublasGemmAlgo_t algo) {
    return gemm(__func__, handle,
                {GemmForm::Tables,
                 transa,
                 transb,
                 m,
                 n,
                 k,
                 alpha,
                 {a, aType, lda},
                 {b, bType, ldb},
                 beta,
                 {c, cType, ldc},
                 computeType,
                 batchCount,
                 algo});
}

cublasStatus_t cublasSgemmStridedBatched(cublasHandle_t handle, cublasOperation_t transa,
                                         cublasOperation_t transb, int m, int n, int k,
                                         const float* alpha, const float* a, int lda,
                                         long long strideA, const float* b, int ldb,
                                         long long strideB, const float* beta, float* c, int ldc,
                                         long long strideC, int batchCount) {
    return gemm(__func__, handle,
                gemmOf(GemmForm::Strided, transa, transb, m, n, k, alpha, {a, lda, strideA},
                       {b, ldb, strideB}, beta, {c, ldc, strideC}, batchCount));
}

cublasStatus_t cublasDgemmStridedBatched(cublasHandle_t handle, cublasOperation_t transa,
                                         cublasOperation_t transb, int m, int n, int k,
                                         const double* alpha, const double* a, int lda,
                                         long long strideA, const double* b, int ldb,
                                         long long strideB, const double* beta, double* c, int ldc,
                                         long long strideC, int batchCount) {
    return gemm(__func__, handle,
                gemmOf(GemmForm::Strided, transa, transb, m, n, k, alpha, {a, lda, strideA},
                       {b, ldb, strideB}, beta, {c, ldc, strideC}, batchCount));
}

cublasStatus_t cublasHgemmStridedBatched(cublasHandle_t handle, cublasOperation_t transa,
                                         cublasOperation_t transb, int m, int n, int k,
                                         const __half* alpha, const __half* a, int lda,
                                         long long strideA, const __half* b, int ldb,
                                         long long strideB, const __half* beta, __half* c, int ldc,
                                         long long strideC, int batchCount) {
    return gemm(__func__, handle,
                gemmOf(GemmForm::Strided, transa, transb, m, n, k, alpha, {a, lda, strideA},
                       {b, ldb, strideB}, beta, {c, ldc, strideC}, batchCount));
}

cublasStatus_t cublasGemmStridedBatchedEx(cublasHandle_t handle, cublasOperation_t transa,
                                          cublasOperation_t transb, int m, int n, int k,
                                          const void* alpha, const void* a, cudaDataType aType,
                                          int lda, long long strideA, const void* b,
                                          cudaDataType bType, int ldb, long long strideB,
                                          const void* beta, void* c, cudaDataType cType, int ldc,
                                          long long strideC, int batchCount,
                                          cublasComputeType_t computeType, cublasGemmAlgo_t algo) {
    return gemm(__func__, handle,
                {GemmForm::Strided,
                 transa,
                 transb,
                 m,
                 n,
                 k,
                 alpha,
                 {a, aType, lda, strideA},
                 {b, bType, ldb, strideB},
                 beta,
                 {c, cType, ldc, strideC},
                 computeType,
                 batchCount,
                 algo});
}
