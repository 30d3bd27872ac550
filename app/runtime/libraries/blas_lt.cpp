// cuBLASLt's plain product. It has cuBLAS's handles, as NVIDIA's library does.
#include <climits>
#include <cstring>

#include "app/runtime/libraries/gemm.h"
#include "resources/headers/cublasLt.h"

namespace gridlens::runtime::libraries {
namespace {

struct MatrixLayout {
    cudaDataType type;
    std::int64_t rows, columns, pitch;

    bool operator==(const MatrixLayout&) const = default;
    Dim3 sizeAfter(cublasOperation_t operation) const {
        return operation == CUBLAS_OP_N ? Dim3{rows, columns} : Dim3{columns, rows};
    }
};

struct ProductDescription {
    cublasComputeType_t compute;
    cudaDataType scaleType;
    cublasOperation_t transa = CUBLAS_OP_N;
    cublasOperation_t transb = CUBLAS_OP_N;
};

/// It is never destroyed, since a program's own destructors still make calls.
template <class State>
HandleTable<State>& tableOf() {
    static auto* const all = new HandleTable<State>(
        std::is_same_v<State, MatrixLayout> ? "cublasLtMatrixLayoutCreate"
                                            : "cublasLtMatmulDescCreate",
        CUBLAS_STATUS_INVALID_VALUE, cublasGetStatusName(CUBLAS_STATUS_INVALID_VALUE));
    return *all;
}

cublasStatus_t answerLt(const char* function, const std::function<void(Runtime&)>& call) {
    return static_cast<cublasStatus_t>(answerCall(function, CUBLAS_STATUS_EXECUTION_FAILED, call));
}

template <class Handle, class State>
cublasStatus_t createIn(HandleTable<State>& table, const char* function, Handle* handle,
                        State state) {
    return answerLt(function, [&](Runtime& runtime) {
        if (handle == nullptr) refuse(message("call.nowhere-for-answer"));
        *handle = static_cast<Handle>(table.add(runtime, state));
    });
}

template <class State>
cublasStatus_t destroyIn(HandleTable<State>& table, const char* function, const void* handle) {
    return answerLt(function, [&](Runtime& runtime) {
        if (handle == nullptr) return;
        table.at(runtime, handle);
        table.destroy(runtime, handle);
    });
}

GemmMatrix matrixIn(const char* name, const void* cells, const MatrixLayout& layout) {
    if (std::max({layout.rows, layout.columns, layout.pitch}) > INT_MAX ||
        std::min(layout.rows, layout.columns) < 0 ||
        layout.pitch < std::max<std::int64_t>(1, layout.rows))
        refuse(message("call.bad-layout", name, layout.rows, layout.columns, layout.pitch));
    return {cells, layout.type, static_cast<int>(layout.pitch)};
}

}  // namespace

extern "C" {

cublasStatus_t cublasLtCreate(cublasLtHandle_t* handle) {
    return createIn(blasHandles(), __func__, handle, BlasSettings());
}

cublasStatus_t cublasLtDestroy(cublasLtHandle_t handle) {
    return destroyIn(blasHandles(), __func__, handle);
}

cublasStatus_t cublasLtMatrixLayoutCreate(cublasLtMatrixLayout_t* layout, cudaDataType type,
                                          uint64_t rows, uint64_t columns, int64_t pitch) {
    return createIn(tableOf<MatrixLayout>(), __func__, layout,
                    MatrixLayout{type, static_cast<std::int64_t>(rows),
                                 static_cast<std::int64_t>(columns), pitch});
}

cublasStatus_t cublasLtMatrixLayoutDestroy(cublasLtMatrixLayout_t layout) {
    return destroyIn(tableOf<MatrixLayout>(), __func__, layout);
}

cublasStatus_t cublasLtMatmulDescCreate(cublasLtMatmulDesc_t* product, cublasComputeType_t compute,
                                        cudaDataType scaleType) {
    return createIn(tableOf<ProductDescription>(), __func__, product,
                    ProductDescription{compute, scaleType});
}

cublasStatus_t cublasLtMatmulDescDestroy(cublasLtMatmulDesc_t product) {
    return destroyIn(tableOf<ProductDescription>(), __func__, product);
}

cublasStatus_t cublasLtMatmulDescSetAttribute(cublasLtMatmulDesc_t product,
                                              cublasLtMatmulDescAttributes_t attribute,
                                              const void* value, size_t bytes) {
    return answerLt(__func__, [&](Runtime& runtime) {
        ProductDescription& description = tableOf<ProductDescription>().at(runtime, product);
        if (attribute != CUBLASLT_MATMUL_DESC_TRANSA && attribute != CUBLASLT_MATMUL_DESC_TRANSB)
            throw Failure(message("call.only-plain-product"));
        cublasOperation_t operation = CUBLAS_OP_N;
        if (value == nullptr || bytes != sizeof operation) refuse(message("call.attribute-size"));
        std::memcpy(&operation, value, bytes);
        // NVIDIA's library takes an unknown operation for none.
        (attribute == CUBLASLT_MATMUL_DESC_TRANSA ? description.transa : description.transb) =
            operation == CUBLAS_OP_T || operation == CUBLAS_OP_C ? CUBLAS_OP_T : CUBLAS_OP_N;
    });
}

cublasStatus_t cublasLtMatmul(cublasLtHandle_t handle, cublasLtMatmulDesc_t product,
                              const void* alpha, const void* A, cublasLtMatrixLayout_t layoutA,
                              const void* B, cublasLtMatrixLayout_t layoutB, const void* beta,
                              const void* C, cublasLtMatrixLayout_t layoutC, void* D,
                              cublasLtMatrixLayout_t layoutD,
                              const cublasLtMatmulAlgo_t* /*algorithm*/, void* /*workspace*/,
                              size_t /*workspaceBytes*/, cudaStream_t stream) {
    return answerBlas(
        __func__, reinterpret_cast<cublasHandle_t>(handle), [&](const BlasCall& call) {
            Runtime& runtime = call.runtime;
            const auto [compute, scaleType, transa, transb] =
                tableOf<ProductDescription>().at(runtime, product);
            HandleTable<MatrixLayout>& layouts = tableOf<MatrixLayout>();
            const MatrixLayout& a = layouts.at(runtime, layoutA);
            const MatrixLayout& b = layouts.at(runtime, layoutB);
            const MatrixLayout& c = layouts.at(runtime, layoutC);
            const MatrixLayout& d = layouts.at(runtime, layoutD);
            const Dim3 left = a.sizeAfter(transa);
            const Dim3 right = b.sizeAfter(transb);
            for (const Dim3 result : {c.sizeAfter(CUBLAS_OP_N), d.sizeAfter(CUBLAS_OP_N)}) {
                if (left.y != right.x || result != Dim3{left.x, right.y})
                    refuse(message("call.layouts-differ", left.x, left.y, right.x, right.y,
                                   result.x, result.y));
            }
            BlasSettings settings{.stream = stream};
            runGemm({runtime, settings, call.name}, {.form = GemmForm::Plain,
                                                     .transa = transa,
                                                     .transb = transb,
                                                     .m = static_cast<int>(left.x),
                                                     .n = static_cast<int>(right.y),
                                                     .k = static_cast<int>(left.y),
                                                     .alpha = alpha,
                                                     .a = matrixIn("A", A, a),
                                                     .b = matrixIn("B", B, b),
                                                     .beta = beta,
                                                     .c = matrixIn("D", D, d),
                                                     .compute = compute,
                                                     .scaleType = scaleType,
                                                     .addsAnotherMatrix = C != D || c != d});
        });
}

}  // extern "C"

}  // namespace gridlens::runtime::libraries
