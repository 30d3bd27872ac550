// What a kernel needs to be compiled by the host compiler, and run in loops over its threads.
#include <cuda_runtime.h>

#include <algorithm>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <math.h>
#include <stdlib.h>
#include <type_traits>
#include <utility>

#define __DEVICE_LAUNCH_PARAMETERS_H__
#undef __global__
#undef __launch_bounds__
#undef __shared__
#define __global__ inline __attribute__((always_inline))
#define __launch_bounds__(...)
#define __shared__ thread_local

typedef unsigned char uchar;

static thread_local uint3 threadIdx, blockIdx, blockDim, gridDim;
static thread_local bool gridlensIsAlone;
static constexpr int warpSize = 32;

template <class A, class B> auto min(A a, B b) -> decltype(a + b) { return b < a ? b : a; }
template <class A, class B> auto max(A a, B b) -> decltype(a + b) { return a < b ? b : a; }
template <class T> T __ldg(const T* from) { return *from; }
template <class To, class From> To gridlensBits(From from) {
    To to;
    memcpy(&to, &from, sizeof to);
    return to;
}

#define __expf expf
#define __exp10f exp10f
#define __logf logf
#define __log2f log2f
#define __log10f log10f
#define __powf powf
#define __sinf sinf
#define __cosf cosf
#define __tanf tanf
#define __fmaf_rn fmaf
#define __fsqrt_rn sqrtf
#define __popc __builtin_popcount
#define __popcll __builtin_popcountll
#define __ffs __builtin_ffs
#define __float_as_int gridlensBits<int, float>
#define __float_as_uint gridlensBits<unsigned, float>
#define __int_as_float gridlensBits<float, int>
#define __uint_as_float gridlensBits<float, unsigned>
#define rsqrtf(x) (1 / sqrtf(x))
#define rsqrt(x) (1 / sqrt(x))
inline float __fdividef(float a, float b) { return a / b; }
inline float __fadd_rn(float a, float b) { return a + b; }
inline float __fmul_rn(float a, float b) { return a * b; }
inline float __frcp_rn(float x) { return 1 / x; }
inline float __saturatef(float x) { return fminf(fmaxf(x, 0), 1); }
inline int __float2int_rn(float x) { return (int)lrintf(x); }
inline int __mul24(int a, int b) { return a * b; }
inline int __clz(int x) { return x == 0 ? 32 : __builtin_clz(x); }
inline void __threadfence() { __atomic_thread_fence(__ATOMIC_SEQ_CST); }

// One thread needs no atomic instruction.
template <class T, class Change> T gridlensAtomic(T* at, Change change) {
    T old = *at;
    T next = change(old);
    if (gridlensIsAlone) return *at = next, old;
    while (!__atomic_compare_exchange(at, &old, &next, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED))
        next = change(old);
    return old;
}
#define GRIDLENS_ATOMIC(name, result) \
    template <class T> T name(T* at, std::common_type_t<T> value) { \
        return gridlensAtomic(at, [value](T old) -> T { return result; }); \
    }
GRIDLENS_ATOMIC(atomicAdd, old + value)
GRIDLENS_ATOMIC(atomicSub, old - value)
GRIDLENS_ATOMIC(atomicExch, value)
GRIDLENS_ATOMIC(atomicMin, min(old, value))
GRIDLENS_ATOMIC(atomicMax, max(old, value))
GRIDLENS_ATOMIC(atomicAnd, old & value)
GRIDLENS_ATOMIC(atomicOr, old | value)
GRIDLENS_ATOMIC(atomicXor, old ^ value)
GRIDLENS_ATOMIC(atomicInc, old >= value ? 0 : old + 1)
GRIDLENS_ATOMIC(atomicDec, old == 0 || old > value ? value : old - 1)
template <class T> T atomicCAS(T* at, std::common_type_t<T> expected, std::common_type_t<T> value) {
    return gridlensAtomic(at, [=](T old) { return old == expected ? value : old; });
}

template <class... Types, class Use, size_t... places>
void gridlensUnpack(void** parameters, Use use, std::index_sequence<places...>) {
    use(*static_cast<Types*>(parameters[places])...);
}

template <class... Types, class Use>
void gridlensWithArguments(void (*)(Types...), void** parameters, Use use) {
    gridlensUnpack<Types...>(parameters, use, std::index_sequence_for<Types...>());
}

template <auto kernel>
void gridlensLoops(void** parameters, const int64_t* launch, int64_t first, int64_t end) {
    gridlensWithArguments(kernel, parameters, [=](auto... arguments) {
        const uint3 grid = gridDim = make_uint3(launch[0], launch[1], launch[2]);
        const uint3 block = blockDim = make_uint3(launch[3], launch[4], launch[5]);
        for (int64_t at = first; at < end; ++at) {
            blockIdx = make_uint3(at % grid.x, at / grid.x % grid.y, at / grid.x / grid.y);
            for (unsigned z = 0; z < block.z; ++z)
                for (unsigned y = 0; y < block.y; ++y)
                    for (unsigned x = 0; x < block.x; ++x) {
                        threadIdx = {x, y, z};
                        kernel(arguments...);
                    }
        }
    });
}

// These define NativeCode::Run.
#define GRIDLENS_RUN extern "C" void gridlensRun( \
    void** parameters, const int64_t* launch, int64_t first, int64_t end, bool isAlone)
#define GRIDLENS_RUN_ONCE(function) \
    GRIDLENS_RUN { gridlensWithArguments(function, parameters, function); }
#define GRIDLENS_RUN_IN_LOOPS(...) \
    GRIDLENS_RUN { \
        gridlensIsAlone = isAlone; \
        gridlensLoops<&__VA_ARGS__>(parameters, launch, first, end); \
    }
