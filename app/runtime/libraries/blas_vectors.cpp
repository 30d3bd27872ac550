#include "app/runtime/libraries/blas_call.h"

// Level 1. cuBLAS refuses no count and no increment here: it does nothing, or gives zero.
namespace gridlens::runtime::libraries {
namespace {

using Matrices = std::span<const blas::Matrix>;
using Reading = Operand::Reading;

template <class T>
cublasStatus_t axpy(const char* function, cublasHandle_t handle, int n, const T* alpha, const T* x,
                    int incx, T* y, int incy) {
    return answerBlas(function, handle, [&](const BlasCall& call) {
        if (n <= 0) return;
        call.run({.operands = {vectorOf("x", x, n, incx).read(Reading::UnlessAlphaIsZero),
                               vectorOf("y", y, n, incy).written(Reading::Always)},
                  .alpha = call.factor("alpha", cellTypeOf<T>, alpha),
                  .compute = [](Matrices it, double factor, double /*beta*/) {
                      blas::combine(factor, it[0], 1, it[1], it[1]);
                  }});
    });
}

template <class T>
cublasStatus_t scal(const char* function, cublasHandle_t handle, int n, const T* alpha, T* x,
                    int incx) {
    return answerBlas(function, handle, [&](const BlasCall& call) {
        if (n <= 0 || incx <= 0) return;
        call.run({.operands = {vectorOf("x", x, n, incx).written(Reading::UnlessAlphaIsZero)},
                  .alpha = call.factor("alpha", cellTypeOf<T>, alpha),
                  .compute = [](Matrices it, double factor, double /*beta*/) {
                      blas::combine(factor, it[0], 0, it[0], it[0]);
                  }});
    });
}

template <class T>
cublasStatus_t copyCells(const char* function, cublasHandle_t handle, int n, const T* x, int incx,
                         T* y, int incy) {
    return answerBlas(function, handle, [&](const BlasCall& call) {
        if (n <= 0) return;
        call.run({.operands = {vectorOf("x", x, n, incx), vectorOf("y", y, n, incy).written()},
                  .compute = [](Matrices it, double, double) { blas::copyVector(it[0], it[1]); }});
    });
}

template <class T>
cublasStatus_t swapCells(const char* function, cublasHandle_t handle, int n, T* x, int incx, T* y,
                         int incy) {
    return answerBlas(function, handle, [&](const BlasCall& call) {
        if (n <= 0) return;
        call.run({.operands = {vectorOf("x", x, n, incx).written(Reading::Always),
                               vectorOf("y", y, n, incy).written(Reading::Always)},
                  .compute = [](Matrices it, double, double) { blas::swapVectors(it[0], it[1]); }});
    });
}

/// If the result goes to the host, the call waits for it.
template <class Result>
void reduce(const BlasCall& call, std::vector<Operand> inputs, Result* result,
            const std::function<double(Matrices)>& valueOf) {
    constexpr auto type = std::is_same_v<Result, int> ? blas::CellType::Int32 : cellTypeOf<Result>;
    Job job{.operands = std::move(inputs), .work = {streams::LibraryWork::Kind::Reduction}};
    if (!call.scalarsAreOnHost() && result != nullptr) {
        job.operands.push_back(Operand{"result", type, result}.written());
        job.compute = [valueOf](Matrices it, double, double) {
            blas::store(it.back().type, it.back().data, valueOf(it));
        };
        return call.run(std::move(job));
    }
    Runtime& runtime = call.runtime;
    const auto value = std::make_shared<double>(0);
    if (job.operands.front().columns > 0) {
        runtime.captures.allowWait(call.name.c_str(), call.settings.stream);
        job.work.kind = streams::LibraryWork::Kind::ReductionToHost;
        job.compute = [valueOf, value](Matrices it, double, double) { *value = valueOf(it); };
        call.run(std::move(job));
        runtime.wait(runtime.order.workOf(runtime.handles.stream(call.settings.stream).queue));
    }
    call.checkOnHost("result", type, result, true);
    const HostGuard::Opened opened(runtime.guard, allAddresses);
    blas::store(type, result, *value);
}

template <class T>
cublasStatus_t dot(const char* function, cublasHandle_t handle, int n, const T* x, int incx,
                   const T* y, int incy, T* result) {
    return answerBlas(function, handle, [&](const BlasCall& call) {
        reduce(call, {vectorOf("x", x, n, incx), vectorOf("y", y, n, incy)}, result,
               [](Matrices it) { return blas::dot(it[0], it[1]); });
    });
}

template <class T, class Result, class Value>
cublasStatus_t measure(const char* function, cublasHandle_t handle, int n, const T* x, int incx,
                       Result* result, Value (*valueOf)(const blas::Matrix&)) {
    return answerBlas(function, handle, [&](const BlasCall& call) {
        reduce(call, {vectorOf("x", x, incx > 0 ? n : 0, incx)}, result,
               [valueOf](Matrices it) { return static_cast<double>(valueOf(it[0])); });
    });
}

}  // namespace
}  // namespace gridlens::runtime::libraries

using namespace gridlens::runtime::libraries;

cublasStatus_t cublasSaxpy(cublasHandle_t handle, int n, const float* alpha, const float* x,
                           int incx, float* y, int incy) {
    return axpy(__func__, handle, n, alpha, x, incx, y, incy);
}

cublasStatus_t cublasDaxpy(cublasHandle_t handle, int n, const double* alpha, const double* x,
                           int incx, double* y, int incy) {
    return axpy(__func__, handle, n, alpha, x, incx, y, incy);
}

cublasStatus_t cublasSscal(cublasHandle_t handle, int n, const float* alpha, float* x, int incx) {
    return scal(__func__, handle, n, alpha, x, incx);
}

cublasStatus_t cublasDscal(cublasHandle_t handle, int n, const double* alpha, double* x, int incx) {
    return scal(__func__, handle, n, alpha, x, incx);
}

cublasStatus_t cublasScopy(cublasHandle_t handle, int n, const float* x, int incx, float* y,
                           int incy) {
    return copyCells(__func__, handle, n, x, incx, y, incy);
}

cublasStatus_t cublasDcopy(cublasHandle_t handle, int n, const double* x, int incx, double* y,
                           int incy) {
    return copyCells(__func__, handle, n, x, incx, y, incy);
}

cublasStatus_t cublasSswap(cublasHandle_t handle, int n, float* x, int incx, float* y, int incy) {
    return swapCells(__func__, handle, n, x, incx, y, incy);
}

cublasStatus_t cublasDswap(cublasHandle_t handle, int n, double* x, int incx, double* y, int incy) {
    return swapCells(__func__, handle, n, x, incx, y, incy);
}

cublasStatus_t cublasSdot(cublasHandle_t handle, int n, const float* x, int incx, const float* y,
                          int incy, float* result) {
    return dot(__func__, handle, n, x, incx, y, incy, result);
}

cublasStatus_t cublasDdot(cublasHandle_t handle, int n, const double* x, int incx, const double* y,
                          int incy, double* result) {
    return dot(__func__, handle, n, x, incx, y, incy, result);
}

cublasStatus_t cublasSnrm2(cublasHandle_t handle, int n, const float* x, int incx, float* result) {
    return measure(__func__, handle, n, x, incx, result, gridlens::blas::norm);
}

cublasStatus_t cublasDnrm2(cublasHandle_t handle, int n, const double* x, int incx,
                           double* result) {
    return measure(__func__, handle, n, x, incx, result, gridlens::blas::norm);
}

cublasStatus_t cublasSasum(cublasHandle_t handle, int n, const float* x, int incx, float* result) {
    return measure(__func__, handle, n, x, incx, result, gridlens::blas::sumOfMagnitudes);
}

cublasStatus_t cublasDasum(cublasHandle_t handle, int n, const double* x, int incx,
                           double* result) {
    return measure(__func__, handle, n, x, incx, result, gridlens::blas::sumOfMagnitudes);
}

cublasStatus_t cublasIsamax(cublasHandle_t handle, int n, const float* x, int incx, int* result) {
    return measure(__func__, handle, n, x, incx, result, gridlens::blas::placeOfLargest);
}

cublasStatus_t cublasIdamax(cublasHandle_t handle, int n, const double* x, int incx, int* result) {
    return measure(__func__, handle, n, x, incx, result, gridlens::blas::placeOfLargest);
}

cublasStatus_t cublasIsamin(cublasHandle_t handle, int n, const float* x, int incx, int* result) {
    return measure(__func__, handle, n, x, incx, result, gridlens::blas::placeOfSmallest);
}

cublasStatus_t cublasIdamin(cublasHandle_t handle, int n, const double* x, int incx, int* result) {
    return measure(__func__, handle, n, x, incx, result, gridlens::blas::placeOfSmallest);
}
