#include <array>

#include "ui/words/wording.h"

namespace gridlens {

std::span<const Wording> libraryWordings() {
    static constexpr auto all = std::to_array<Wording>({
        {"call.failure-ignored", QT_TRANSLATE_NOOP("Message",
                                                   "%1 fails here with %2 and does nothing, but "
                                                   "the program goes on as if it had worked. %3")},
        {"call.fails", QT_TRANSLATE_NOOP("Message", "%1 fails here with %2. %3")},
        {"call.a-handle", QT_TRANSLATE_NOOP("Message", "a handle")},
        {"call.bad-operation",
         QT_TRANSLATE_NOOP("Message",
                           "%1 is %2, but it must be CUBLAS_OP_N, CUBLAS_OP_T or CUBLAS_OP_C.")},
        {"call.negative", QT_TRANSLATE_NOOP("Message", "%1 is %2, but it cannot be negative.")},
        {"call.bad-increment",
         QT_TRANSLATE_NOOP("Message",
                           "%1 is %2. It is the step from one cell of the vector to the next, "
                           "which is 1 for a plain array.")},
        {"call.bad-cell-size",
         QT_TRANSLATE_NOOP(
             "Message",
             "elemSize is %1. It is the size of one cell in bytes, such as sizeof(float).")},
        {"call.short-column",
         QT_TRANSLATE_NOOP("Message",
                           "%1 is %2, but it must be at least %3, because %4 is stored with %5 "
                           "rows. cuBLAS keeps a matrix column by column, and %1 is the step from "
                           "one column to the next. Pass %5 as %1. If your matrices are stored row "
                           "by row, also check the order of the matrices and of the sizes.")},
        {"call.geam-in-place",
         QT_TRANSLATE_NOOP("Message",
                           "C is the same memory as %1. That works only if %1 is not transposed "
                           "and has the same leading dimension. Give C memory of its own.")},
        {"call.null-scalar",
         QT_TRANSLATE_NOOP("Message",
                           "%1 is a null pointer. Pass the address of a variable, as in &%1.")},
        {"call.nowhere-for-answer",
         QT_TRANSLATE_NOOP("Message",
                           "The pointer for its answer is null. Pass the address of a variable.")},
        {"call.bad-constant", QT_TRANSLATE_NOOP("Message",
                                                "%1 is not one of the values that this call takes. "
                                                "Pass one of the CUBLAS_ names for it.")},
        {"call.unaligned-workspace",
         QT_TRANSLATE_NOOP("Message",
                           "The workspace must start at a multiple of 256 bytes. Pass a pointer as "
                           "cudaMalloc gave it.")},
        {"call.bad-types",
         QT_TRANSLATE_NOOP("Message",
                           "cuBLAS cannot multiply %1 by %2 into %3 with %4. A and B must have one "
                           "type. For halves or floats with a float result, use "
                           "CUBLAS_COMPUTE_32F, with alpha and beta as floats.")},
        {"call.alpha-type",
         QT_TRANSLATE_NOOP("Message",
                           "alpha is a variable of %2 bytes, but with %3, %1 reads it as %4. So it "
                           "multiplies by a wrong number. Declare alpha and beta as %4.")},
        {"call.unaligned-bytes",
         QT_TRANSLATE_NOOP("Message",
                           "For 8-bit integers, lda, ldb and the addresses of A and B must be "
                           "multiples of 4. Pad each column.")},
        {"call.bad-layout",
         QT_TRANSLATE_NOOP(
             "Message",
             "The layout of %1 has %2 rows, %3 columns and a leading dimension of %4. The leading "
             "dimension must be at least the number of rows, and each number must fit an int.")},
        {"call.layouts-differ",
         QT_TRANSLATE_NOOP("Message",
                           "A matrix of %1 rows and %2 columns, times one of %3 rows and %4 "
                           "columns, does not give one of %5 rows and %6 columns. Check the "
                           "layouts: cuBLASLt keeps matrices by columns.")},
        {"call.attribute-size",
         QT_TRANSLATE_NOOP("Message",
                           "The attribute's value must be a cublasOperation_t, given by its "
                           "address and its sizeof.")},
        {"call.bad-scale-type",
         QT_TRANSLATE_NOOP("Message",
                           "The scale type %1 does not go with %2. Give alpha and beta the type in "
                           "which the product is computed.")},
        {"call.only-plain-product",
         QT_TRANSLATE_NOOP("Message",
                           "The simulator has only the plain product of cuBLASLt. Its only "
                           "attributes are TRANSA and TRANSB, and C must be D unless beta is 0.")},
        {"call.no-type",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 is given the type with number %2, which the simulator does not support. It has "
             "real matrices of half, bfloat16, float, double and 8-bit integers.")},
        {"call.odd-count",
         QT_TRANSLATE_NOOP("Message",
                           "It is asked for %1 numbers. Normal numbers are made in pairs, so their "
                           "count must be even. For a quasirandom generator, the count must be a "
                           "multiple of its dimensions. Round the count and the array up.")},
        {"call.wrong-generator",
         QT_TRANSLATE_NOOP("Message",
                           "This call does not work with this type of generator. A seed needs a "
                           "pseudorandom one, dimensions a quasirandom one, and long long numbers "
                           "a 64-bit Sobol one. A Mersenne Twister takes no offset.")},
        {"call.out-of-range", QT_TRANSLATE_NOOP("Message",
                                                "One of its arguments has a value that cuRAND does "
                                                "not take for this type of generator.")},
        {"call.no-curand",
         QT_TRANSLATE_NOOP(
             "Message",
             "cuRAND's calls need NVIDIA's %1, and the CUDA toolkit has none. Install the "
             "toolkit's cuRAND, which needs no GPU. With pip, that is nvidia-curand.")},
        {"call.host-generator",
         QT_TRANSLATE_NOOP("Message",
                           "%1 is given device memory, but its generator is from "
                           "curandCreateGeneratorHost, so the program crashes. Make the generator "
                           "with curandCreateGenerator, or pass a host array.")},
        {"call.copy-swapped",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 is given its two pointers the wrong way round, so nothing is copied. Unlike "
             "cudaMemcpy, it takes the source first and the destination second.")},
        {"call.as-cells", QT_TRANSLATE_NOOP("Message", "%1 as %2 cells")},
        {"call.as-vector", QT_TRANSLATE_NOOP("Message", "%1 as %2 cells with a step of %3")},
        {"call.as-matrix",
         QT_TRANSLATE_NOOP("Message",
                           "%1 as %2 rows and %3 columns, with a leading dimension of %4")},
        {"call.in-batch", QT_TRANSLATE_NOOP("Message", "%1 (number %2 of the batch)")},
        {"call.overrun",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 takes %2. That needs %3 bytes from byte %4 of %5, which has only %6 bytes. %7")},
        {"call.check-count",
         QT_TRANSLATE_NOOP(
             "Message",
             "The count is in cells, not bytes. Check it against the size that was allocated.")},
        {"call.check-sizes",
         QT_TRANSLATE_NOOP("Message",
                           "Check the sizes and the leading dimension against the size that was "
                           "allocated. cuBLAS keeps a matrix column by column.")},
        {"call.check-stride",
         QT_TRANSLATE_NOOP("Message",
                           "Check batchCount, and the stride, which is in cells and not bytes.")},
        {"call.stray",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 takes %2, at an address that is far outside every allocation. A GPU stops with "
             "\"illegal memory access\". Check its offset and its stride, which are in cells.")},
        {"call.misaligned",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 is given %2 at an address that is not a multiple of %3, the size of one cell. A "
             "GPU stops with \"misaligned address\". Check the pointer's offset and its type.")},
        {"call.null",
         QT_TRANSLATE_NOOP("Message",
                           "%1 is given a null pointer as %2. Allocate it first with "
                           "cudaMalloc(&pointer, bytes), and check that the call succeeds.")},
        {"call.freed",
         QT_TRANSLATE_NOOP(
             "Message", "%1 is given %2, which was freed on line %3. Free it after its last use.")},
        {"call.reset", QT_TRANSLATE_NOOP("Message",
                                         "%1 is given %2, which cudaDeviceReset has freed. Call "
                                         "cudaDeviceReset only at the end of the program.")},
        {"call.host-pointer",
         QT_TRANSLATE_NOOP("Message",
                           "%1 is given a host pointer as %2, but it runs on the device. A GPU "
                           "stops with \"illegal memory access\". Pass memory from cudaMalloc, and "
                           "copy the data between it and the host.")},
        {"call.scalar-on-host",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 is given a host pointer as %2, but the handle has CUBLAS_POINTER_MODE_DEVICE. A "
             "GPU stops with \"illegal memory access\". Keep %2 in device memory, or call "
             "cublasSetPointerMode with CUBLAS_POINTER_MODE_HOST first.")},
        {"call.scalar-on-device",
         QT_TRANSLATE_NOOP("Message",
                           "%1 is given device memory as %2, but the handle's pointer mode says "
                           "that it is on the host. Pass the address of a host variable, or call "
                           "cublasSetPointerMode with CUBLAS_POINTER_MODE_DEVICE first.")},
        {"call.forbidden", QT_TRANSLATE_NOOP("Message",
                                             "cuBLAS's manual does not allow this call of %1, "
                                             "though cuBLAS 13.1 returns success. %2")},
        {"call.unwritten",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 takes %2. It reads %3[%4], but nothing has written that part of %3, so it gets "
             "whatever was left there. Fill it first, or check the sizes.")},
        {"call.unwritten-result",
         QT_TRANSLATE_NOOP(
             "Message",
             "beta is not 0, so %1 adds to what %2 holds, but nothing has written %2[%3]. Set beta "
             "to 0, or fill %2 first, by a copy or with cudaMemset.")},
        {"call.in-place",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 writes %2 over the part of %4 that it reads as %3. On a GPU, some cells are "
             "overwritten before they are read. Give %2 memory of its own.")},
        {"call.results-overlap",
         QT_TRANSLATE_NOOP(
             "Message",
             "The matrices %2 of this batch overlap, so %1 writes the same cells from several "
             "threads. Give each its own memory: a stride is at least ldc times n.")},
        {"call.not-in-cublas",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1, line %2: the simulator does not support %3. Of cuBLAS it has, from cublas_v2.h "
             "and for real numbers: the copies, axpy, scal, copy, swap, dot, nrm2, asum, amax, "
             "amin, gemv, ger, geam, and gemm with its Ex and batched forms.")},
        {"call.not-in-curand",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1, line %2: the simulator does not support %3. Of cuRAND it has the generators, "
             "with integers and with uniform, normal, log-normal and Poisson numbers.")},
        {"call.toolkit-lacks",
         QT_TRANSLATE_NOOP("Message",
                           "%1, line %2: this CUDA toolkit has no %3. Install that part of the "
                           "toolkit. With pip, it is %4.")},
    });
    return all;
}

}  // namespace gridlens
