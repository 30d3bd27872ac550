#include "app/nvrtc/stand_in_headers.h"

#include <array>
#include <vector>

namespace gridlens {
namespace {

// What nvcc gives every source through the headers that it includes by itself.
constexpr const char* prelude = R"(
#define M_E 2.7182818284590452354
#define M_LOG2E 1.4426950408889634074
#define M_LOG10E 0.43429448190325182765
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.78539816339744830962
#define M_1_PI 0.31830988618379067154
#define M_2_PI 0.63661977236758134308
#define M_2_SQRTPI 1.12837916709551257390
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.70710678118654752440
#define INFINITY __int_as_float(0x7f800000)
#define NAN __int_as_float(0x7fffffff)
#define HUGE_VALF INFINITY
#define HUGE_VAL ((double)INFINITY)
#define RAND_MAX 2147483647
#define CHAR_BIT 8
#define SCHAR_MIN (-128)
#define SCHAR_MAX 127
#define CHAR_MIN SCHAR_MIN
#define CHAR_MAX SCHAR_MAX
#define UCHAR_MAX 255
#define SHRT_MIN (-32768)
#define SHRT_MAX 32767
#define USHRT_MAX 65535
#define INT_MAX 2147483647
#define INT_MIN (-INT_MAX - 1)
#define UINT_MAX 4294967295U
#ifdef GRIDLENS_WINDOWS
#define LONG_MAX 2147483647L
#else
#define LONG_MAX 9223372036854775807L
#endif
#define LONG_MIN (-LONG_MAX - 1)
#define ULONG_MAX (2UL * LONG_MAX + 1)
#define LLONG_MAX 9223372036854775807LL
#define LLONG_MIN (-LLONG_MAX - 1)
#define ULLONG_MAX 18446744073709551615ULL
typedef unsigned int uint;
typedef unsigned short ushort;
typedef unsigned long ulong;
typedef ptrdiff_t ssize_t;
typedef signed char int8_t; typedef short int16_t; typedef int int32_t;
#if defined(GRIDLENS_LONG_LONG) || defined(GRIDLENS_WINDOWS)
#define GRIDLENS_INT64 long long
#else
#define GRIDLENS_INT64 long
#endif
typedef GRIDLENS_INT64 int64_t;
namespace std {
using ::size_t; using ::ptrdiff_t; using ::printf; using ::memcpy; using ::memset;
using ::abs; using ::labs; using ::llabs; using ::fabs; using ::fmin; using ::fmax; using ::fdim;
using ::fmod; using ::remainder; using ::modf; using ::frexp; using ::ldexp; using ::fma;
using ::floor; using ::ceil; using ::round; using ::trunc; using ::rint; using ::nearbyint;
using ::lround; using ::llround; using ::lrint; using ::copysign; using ::nextafter;
using ::sqrt; using ::cbrt; using ::pow; using ::hypot; using ::exp; using ::exp2; using ::expm1;
using ::log; using ::log2; using ::log10; using ::log1p;
using ::sin; using ::cos; using ::tan; using ::asin; using ::acos; using ::atan; using ::atan2;
using ::sinh; using ::cosh; using ::tanh; using ::asinh; using ::acosh; using ::atanh;
using ::erf; using ::erfc; using ::tgamma; using ::lgamma;
using ::isnan; using ::isinf; using ::isfinite; using ::signbit;
using ::fabsf; using ::fminf; using ::fmaxf; using ::floorf; using ::ceilf; using ::roundf;
using ::sqrtf; using ::powf; using ::expf; using ::logf; using ::sinf; using ::cosf; using ::tanhf;
}
)";

constexpr const char* integers = R"(#pragma once
typedef unsigned char uint8_t; typedef unsigned short uint16_t;
typedef unsigned int uint32_t; typedef unsigned GRIDLENS_INT64 uint64_t;
typedef int64_t intptr_t; typedef uint64_t uintptr_t;
#define INT8_MIN SCHAR_MIN
#define INT8_MAX SCHAR_MAX
#define UINT8_MAX UCHAR_MAX
#define INT16_MIN SHRT_MIN
#define INT16_MAX SHRT_MAX
#define UINT16_MAX USHRT_MAX
#define INT32_MIN INT_MIN
#define INT32_MAX INT_MAX
#define UINT32_MAX UINT_MAX
#define INT64_MIN (-INT64_MAX - 1)
#define INT64_MAX 9223372036854775807L
#define UINT64_MAX 18446744073709551615UL
#define SIZE_MAX UINT64_MAX
#define INT64_C(number) int64_t(number)
#define UINT32_C(number) number##U
#define UINT64_C(number) uint64_t(number##U)
namespace std {
using ::int8_t; using ::int16_t; using ::int32_t; using ::int64_t; using ::intptr_t;
using ::uint8_t; using ::uint16_t; using ::uint32_t; using ::uint64_t; using ::uintptr_t;
}
)";

constexpr const char* floatLimits = R"(#pragma once
#define FLT_MIN 1.17549435082228750797e-38F
#define FLT_MAX 3.40282346638528859812e+38F
#define FLT_EPSILON 1.1920928955078125e-7F
#define DBL_MIN 2.22507385850720138309e-308
#define DBL_MAX 1.79769313486231570815e+308
#define DBL_EPSILON 2.22044604925031308085e-16
)";

// A kernel can use none of this, but a file may name it, as in "using std::cout;". The real headers
// bring in the integer types too.
constexpr const char* hostLibrary = R"(#pragma once
#include <stdint.h>
namespace std {
struct cin; struct cout; struct cerr; struct endl; struct fixed; struct setw; struct setprecision;
struct string; struct ifstream; struct ofstream;
template <class...> struct vector;
namespace chrono {}
}
)";

constexpr std::array hostLibraries{
    "algorithm", "array",     "bits/stdc++.h", "chrono", "fstream",       "functional", "iomanip",
    "iostream",  "limits",    "map",           "memory", "numeric",       "random",     "set",
    "sstream",   "stdexcept", "string",        "thread", "unordered_map", "utility",    "vector"};

// Either NVRTC has their device functions built in, or they serve only the host.
constexpr std::array needless{"assert.h",
                              "cassert",
                              "cctype",
                              "climits",
                              "cmath",
                              "conio.h",
                              "cstddef",
                              "cstdio",
                              "cstdlib",
                              "cstring",
                              "ctime",
                              "ctype.h",
                              "cuda_profiler_api.h",
                              "cuda_runtime.h",
                              "cuda_runtime_api.h",
                              "device_atomic_functions.h",
                              "device_functions.h",
                              "device_launch_parameters.h",
                              "errno.h",
                              "limits.h",
                              "malloc.h",
                              "math.h",
                              "math_functions.h",
                              "memory.h",
                              "omp.h",
                              "stdarg.h",
                              "stdbool.h",
                              "stddef.h",
                              "stdio.h",
                              "stdlib.h",
                              "string.h",
                              "sys/time.h",
                              "sys/types.h",
                              "time.h",
                              "unistd.h"};

}  // namespace

std::span<const Header> standInHeaders() {
    static const auto all = [] {
        std::vector<Header> headers{
            {"gridlens_prelude.h", prelude},
            {"stdint.h", integers},
            {"cstdint", "#include <stdint.h>\n"},
            {"inttypes.h", "#include <stdint.h>\n"},
            {"cuda.h", "#include <stdint.h>\n"},
            {"cublas_v2.h", "#include <cuda_fp16.h>\n#include <stdint.h>\n"},
            {"gridlens_host_library.h", hostLibrary},
            {"float.h", floatLimits},
            {"cfloat", "#include <float.h>\n"}};
        for (const char* name : hostLibraries)
            headers.push_back({name, "#include <gridlens_host_library.h>\n"});
        for (const char* name : needless) headers.push_back({name, ""});
        return headers;
    }();
    return all;
}

}  // namespace gridlens
