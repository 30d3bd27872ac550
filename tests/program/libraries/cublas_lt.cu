// Products by cuBLASLt, and the statuses of the mistakes that it refuses.
#include <cublasLt.h>
#include <cuda_fp16.h>
#include <stdio.h>

struct Shape {
    int rows, columns, pitch;
};

template <class T>
T* filled(int step) {
    T *cells, host[32];
    for (int i = 0; i < 32; ++i) host[i] = float(i * step % 7);
    cudaMalloc(&cells, sizeof host);
    cudaMemcpy(cells, host, sizeof host, cudaMemcpyHostToDevice);
    return cells;
}

template <class T>
void multiply(const char* title, Shape a, Shape b, Shape c, cublasOperation_t turnsA = CUBLAS_OP_N,
              float timesC = 0, bool inPlace = true, cudaDataType scaleType = sizeof(T) == 2 ? CUDA_R_16F : CUDA_R_32F) {
    const cudaDataType type = sizeof(T) == 2 ? CUDA_R_16F : CUDA_R_32F;
    cublasLtHandle_t handle;
    cublasLtCreate(&handle);
    cublasLtMatrixLayout_t layouts[3];
    const Shape shapes[] = {a, b, c};
    printf("%s:", title);
    for (int i = 0; i < 3; ++i)
        printf(" %d", cublasLtMatrixLayoutCreate(&layouts[i], type, shapes[i].rows, shapes[i].columns, shapes[i].pitch));
    cublasLtMatmulDesc_t product;
    printf(" %d", cublasLtMatmulDescCreate(&product, sizeof(T) == 2 ? CUBLAS_COMPUTE_16F : CUBLAS_COMPUTE_32F, scaleType));
    printf(" %d", cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_TRANSA, &turnsA, 2));
    printf(" %d", cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_TRANSA, &turnsA, sizeof turnsA));
    T *A = filled<T>(1), *B = filled<T>(3), *C = filled<T>(5), *D = inPlace ? C : filled<T>(2), result[8];
    const T alpha = 2.0f, beta = timesC;
    printf(" %d |", cublasLtMatmul(handle, product, &alpha, A, layouts[0], B, layouts[1], &beta, C, layouts[2], D,
                                   layouts[2], nullptr, nullptr, 0, 0));
    cudaMemcpy(result, D, sizeof result, cudaMemcpyDeviceToHost);
    for (const T cell : result) printf(" %g", float(cell));
    for (cublasLtMatrixLayout_t layout : layouts) cublasLtMatrixLayoutDestroy(layout);
    printf(" | %d", cublasLtMatmulDescDestroy(product));
    printf(" %d\n", cublasLtDestroy(handle));
}

int main() {
    multiply<float>("floats", {2, 4, 2}, {4, 3, 4}, {2, 3, 2});
    multiply<half>("halves", {2, 4, 2}, {4, 3, 4}, {2, 3, 2});
    multiply<float>("turned and padded", {4, 2, 5}, {4, 2, 6}, {2, 2, 3}, CUBLAS_OP_T, 3);
    multiply<float>("into another matrix", {2, 4, 2}, {4, 3, 4}, {2, 3, 2}, CUBLAS_OP_N, 0, false);
    multiply<float>("inner sizes differ", {2, 4, 2}, {3, 3, 4}, {2, 3, 2});
    multiply<float>("result is too wide", {2, 4, 2}, {4, 3, 4}, {2, 4, 2});
    multiply<float>("short columns", {2, 4, 2}, {4, 3, 3}, {2, 3, 2});
    multiply<float>("no such operation", {2, 2, 2}, {2, 3, 2}, {2, 3, 2}, cublasOperation_t(7));
    multiply<float>("wrong type of alpha", {2, 4, 2}, {4, 3, 4}, {2, 3, 2}, CUBLAS_OP_N, 0, true, CUDA_R_16F);
}
