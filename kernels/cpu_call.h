#pragma once

#include <cstdint>
#include <string>
#include <vector>

// Builds a function for AVX2 and for any x86-64, and picks one when the program starts.
// Windows cannot pick, so there it is built for AVX2 alone.
#if defined(_WIN32)
#define GRIDLENS_VECTORISED __attribute__((target("arch=x86-64-v3")))
#elif defined(__x86_64__) && !defined(__clang__) && !defined(GRIDLENS_SANITIZER)
#define GRIDLENS_VECTORISED __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define GRIDLENS_VECTORISED
#endif

namespace gridlens::kernels {

/// A row-major matrix in host memory. The slices of a 3D one follow each other as more rows.
template <class T>
struct Matrix {
    T* cells;
    std::int64_t width;
    std::int64_t height;

    T* row(std::int64_t index) const { return cells + index * width; }
};

struct Extent {
    std::int64_t x, y, z;
};

/// What a kernel's CPU version is given. It computes what the kernel should, whatever the launch.
struct CpuCall {
    std::vector<Matrix<void>> buffers;  ///< The kernel's pointer parameters, in order.
    Extent grid{1, 1, 1};
    Extent block{1, 1, 1};
    int threads = 1;
    bool precise = false;            ///< Sum in float64: for verifying, not for timing.
    std::string* printed = nullptr;  ///< Receives the lines that the kernel should print.

    template <class T>
    Matrix<T> matrix(std::size_t index) const {
        const auto& buffer = buffers.at(index);
        return {static_cast<T*>(buffer.cells), buffer.width, buffer.height};
    }
};

using CpuVersion = void (*)(const CpuCall&);

}  // namespace gridlens::kernels
