#include "app/runtime/libraries/gemm.h"

#include "app/blas/product.h"
#include "app/runtime/host_arrays.h"

namespace gridlens::runtime::libraries {
namespace {

using blas::CellType;
using blas::Precision;
using Unit = streams::LibraryWork::Unit;

struct DataType {
    cudaDataType type;
    CellType cell;
    const char* name;
};

constexpr std::array dataTypes{
    DataType{CUDA_R_8I, CellType::Int8, "CUDA_R_8I"},
    DataType{CUDA_R_32I, CellType::Int32, "CUDA_R_32I"},
    DataType{CUDA_R_16F, CellType::Half, "CUDA_R_16F"},
    DataType{CUDA_R_16BF, CellType::Bfloat, "CUDA_R_16BF"},
    DataType{CUDA_R_32F, CellType::Float, "CUDA_R_32F"},
    DataType{CUDA_R_64F, CellType::Double, "CUDA_R_64F"},
};

const DataType& dataTypeOf(const BlasCall& call, cudaDataType type) {
    const auto* found = std::ranges::find(dataTypes, type, &DataType::type);
    if (found == dataTypes.end())
        throw Failure(message("call.no-type", call.name, static_cast<int>(type)));
    return *found;
}

struct ComputeType {
    cublasComputeType_t type;
    CellType cell;  ///< Also of alpha and beta.
    const char* name;
    bool isPedantic = false;
    bool isFast = false;  ///< It lets floats go through tensor cores.
};

constexpr std::array computeTypes{
    ComputeType{CUBLAS_COMPUTE_16F, CellType::Half, "16F"},
    ComputeType{CUBLAS_COMPUTE_16F_PEDANTIC, CellType::Half, "16F_PEDANTIC", true},
    ComputeType{CUBLAS_COMPUTE_32F, CellType::Float, "32F"},
    ComputeType{CUBLAS_COMPUTE_32F_PEDANTIC, CellType::Float, "32F_PEDANTIC", true},
    ComputeType{CUBLAS_COMPUTE_64F, CellType::Double, "64F"},
    ComputeType{CUBLAS_COMPUTE_64F_PEDANTIC, CellType::Double, "64F_PEDANTIC", true},
    ComputeType{CUBLAS_COMPUTE_32I, CellType::Int32, "32I"},
    ComputeType{CUBLAS_COMPUTE_32I_PEDANTIC, CellType::Int32, "32I_PEDANTIC", true},
    ComputeType{CUBLAS_COMPUTE_32F_FAST_16F, CellType::Float, "32F_FAST_16F", false, true},
    ComputeType{CUBLAS_COMPUTE_32F_FAST_16BF, CellType::Float, "32F_FAST_16BF", false, true},
    ComputeType{CUBLAS_COMPUTE_32F_FAST_TF32, CellType::Float, "32F_FAST_TF32", false, true},
};

const ComputeType& computeTypeOf(const BlasCall& call, cublasComputeType_t type) {
    const auto* found = std::ranges::find(computeTypes, type, &ComputeType::type);
    if (found == computeTypes.end()) throw Failure(message("call.no-type", call.name, int{type}));
    return *found;
}

bool goTogether(CellType in, CellType out, const ComputeType& compute) {
    using enum CellType;
    if (compute.cell == Int32) return in == Int8 && out == Int32;
    if (compute.cell != Float) return in == compute.cell && out == in;
    return ((in == Half || in == Bfloat) && out == in) ||
           (in != Double && in != Int32 && out == Float);
}

void checkTypes(const BlasCall& call, const Gemm& it, const ComputeType& compute) {
    const DataType& in = dataTypeOf(call, it.a.type);
    const DataType& out = dataTypeOf(call, it.c.type);
    if (it.a.type != it.b.type || !goTogether(in.cell, out.cell, compute)) {
        refuse(message("call.bad-types", in.name, dataTypeOf(call, it.b.type).name, out.name,
                       std::string("CUBLAS_COMPUTE_") + compute.name),
               CUBLAS_STATUS_NOT_SUPPORTED);
    }
    if (it.scaleType && dataTypeOf(call, *it.scaleType).cell != compute.cell)
        refuse(message("call.bad-scale-type", dataTypeOf(call, *it.scaleType).name,
                       std::string("CUBLAS_COMPUTE_") + compute.name));
    const auto isAligned = [&it](const GemmMatrix& matrix) {
        return matrix.pitch % 4 == 0 &&
               (it.form == GemmForm::Tables || std::bit_cast<std::uint64_t>(matrix.cells) % 4 == 0);
    };
    if (compute.cell == CellType::Int32 && !(isAligned(it.a) && isAligned(it.b)))
        refuse(message("call.unaligned-bytes"), CUBLAS_STATUS_NOT_SUPPORTED);
}

/// Floats go through tensor cores only if the program allows it. An H200 then chooses TF32,
/// whichever format is allowed. Before Ampere there are only halves.
Precision precisionOf(CellType in, const ComputeType& compute, int mathMode) {
    if (compute.cell == CellType::Half) return Precision::HalfSums;
    if (in != CellType::Float || compute.isPedantic) return Precision::Full;
    const bool allowsHalves =
        compute.type == CUBLAS_COMPUTE_32F_FAST_16F || mathMode == CUBLAS_TENSOR_OP_MATH;
    if (simulatedGpu().major < 8) return allowsHalves ? Precision::HalfInputs : Precision::Full;
    return allowsHalves || compute.isFast || mathMode == CUBLAS_TF32_TENSOR_OP_MATH
               ? Precision::Tf32Inputs
               : Precision::Full;
}

Unit unitOf(CellType in, Precision precision, bool isPedantic) {
    if (in == CellType::Double) return Unit::Double;
    if (isPedantic || (in == CellType::Float && precision == Precision::Full)) return Unit::Float;
    if (in == CellType::Int8) return Unit::Int8;
    if (precision == Precision::Tf32Inputs) return Unit::Tf32;
    return precision == Precision::HalfSums ? Unit::Half : Unit::HalfToFloat;
}

Rule isAlgorithm(int parameter, cublasGemmAlgo_t algorithm) {
    const bool isKnown =
        (algorithm >= CUBLAS_GEMM_DEFAULT && algorithm <= CUBLAS_GEMM_ALGO23) ||
        (algorithm >= CUBLAS_GEMM_DEFAULT_TENSOR_OP && algorithm <= CUBLAS_GEMM_ALGO15_TENSOR_OP) ||
        algorithm == CUBLAS_GEMM_AUTOTUNE;
    return isKnown ? Rule{} : Rule{parameter, message("call.bad-constant", int{algorithm})};
}

void checkArguments(const BlasCall& call, const Gemm& it, std::span<const Operand> operands) {
    // Only GemmEx and its batches count the types and the strides among their parameters.
    const bool isEx = call.name.starts_with("cublasGemm");
    const int more = !isEx ? 0 : it.form == GemmForm::Strided ? 2 : 1;
    const int ldc = isEx ? 14 + 2 * more : 13;
    const int batchCount = ldc + std::max(more, 1);
    const std::string routine = isEx                           ? "GEMM_EX "
                                : call.name == "cublasSgemmEx" ? "SGEMM_EX "
                                : it.form == GemmForm::Plain
                                    ? call.routine()
                                    : call.name.substr(std::string_view("cublas").size());
    checkRules(
        routine,
        {isOperation(1, "transa", it.transa), isOperation(2, "transb", it.transb),
         isCount(3, "m", it.m), isCount(4, "n", it.n), isCount(5, "k", it.k),
         holdsColumn(isEx ? 9 : 8, "lda", operands[0], it.transa == CUBLAS_OP_N ? "m" : "k"),
         holdsColumn(isEx ? 11 + more : 10, "ldb", operands[1],
                     it.transb == CUBLAS_OP_N ? "k" : "n"),
         holdsColumn(ldc, "ldc", operands[2], "m"), isCount(batchCount, "batchCount", it.batch),
         isAlgorithm((it.form == GemmForm::Plain ? ldc : batchCount) + 2, it.algorithm)});
    if (it.alpha == nullptr || it.beta == nullptr)
        refuse(message("call.null-scalar", it.alpha == nullptr ? "alpha" : "beta"));
}

/// The Ex forms take alpha through a void*, so the compiler lets a variable of any type through.
void checkTypeOfAlpha(const BlasCall& call, const void* alpha, const ComputeType& compute) {
    const bool takesAnyType = call.name.ends_with("Ex") || call.name == "cublasLtMatmul";
    if (!takesAnyType || !call.scalarsAreOnHost()) return;
    const auto address = std::bit_cast<std::uint64_t>(alpha);
    const auto variable = hostArrayAt(address);
    if (!variable || variable->address != address) return;
    const int bytes = blas::bytesOf(compute.cell);
    // The first half of a float or a double with few digits is zero.
    const bool isWider = variable->bytes == 2 * bytes && bytes < 8 &&
                         blas::load(compute.cell, alpha) == 0 &&
                         blas::load(bytes == 2 ? CellType::Float : CellType::Double, alpha) != 0;
    if (!isWider && variable->bytes >= bytes) return;
    const char* type = compute.cell == CellType::Half     ? "__half"
                       : compute.cell == CellType::Float  ? "float"
                       : compute.cell == CellType::Double ? "double"
                                                          : "int";
    call.runtime.recorder.report(FindingKind::FailedCall, {call.runtime.recorder.here()},
                                 message("call.alpha-type", call.name, variable->bytes,
                                         std::string("CUBLAS_COMPUTE_") + compute.name, type));
}

}  // namespace

void runGemm(const BlasCall& call, const Gemm& it) {
    using enum Operand::Reading;
    const auto operandOf = [&](const char* name, const GemmMatrix& matrix,
                               cublasOperation_t operation, int rows, int columns) {
        Operand operand = matrixOf(name, dataTypeOf(call, matrix.type).cell, matrix.cells,
                                   operation, rows, columns, matrix.pitch);
        operand.stride = matrix.stride;
        operand.isTable = it.form == GemmForm::Tables;
        return operand;
    };
    Job job{.operands = {operandOf("A", it.a, it.transa, it.m, it.k).read(UnlessAlphaIsZero),
                         operandOf("B", it.b, it.transb, it.k, it.n).read(UnlessAlphaIsZero),
                         operandOf("C", it.c, CUBLAS_OP_N, it.m, it.n).written(UnlessBetaIsZero)},
            .batch = it.batch,
            .worksInPlace = false};
    checkArguments(call, it, job.operands);
    const ComputeType& compute = computeTypeOf(call, it.compute);
    checkTypes(call, it, compute);
    if (it.m == 0 || it.n == 0 || it.batch == 0) return;
    job.alpha = call.factor("alpha", compute.cell, it.alpha);
    job.beta = call.factor("beta", compute.cell, it.beta);
    checkTypeOfAlpha(call, it.alpha, compute);
    if (it.addsAnotherMatrix && std::get<double>(job.beta) != 0)
        throw Failure(message("call.only-plain-product"));
    const int mathMode = call.settings.mathMode & ~CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION;
    const CellType in = job.operands.front().type;
    const Precision precision = precisionOf(in, compute, mathMode);
    job.work = {
        .kind = streams::LibraryWork::Kind::Product,
        .unit = unitOf(in, precision, compute.isPedantic || mathMode == CUBLAS_PEDANTIC_MATH),
        .m = it.m,
        .n = it.n,
        .k = it.k,
        .batch = it.batch};
    job.compute = [transa = it.transa, transb = it.transb, precision](
                      std::span<const blas::Matrix> matrices, double alpha, double beta) {
        static auto* const products = new blas::RepeatedProducts;
        products->multiply({alpha, after(transa, matrices[0]), after(transb, matrices[1]), beta,
                            matrices[2], precision},
                           blas::openBlas());
    };
    call.run(std::move(job));
}

cublasStatus_t gemm(const char* function, cublasHandle_t handle, const Gemm& it) {
    return answerBlas(function, handle, [&it](const BlasCall& call) { runGemm(call, it); });
}

}  // namespace gridlens::runtime::libraries
