#pragma once

#include <cuda_runtime_api.h>

#include <deque>

#include "app/runtime/allocation.h"
#include "app/sim/texture.h"

namespace gridlens::runtime {

class Runtime;

/// Its texels lie row after row in an allocation, whose address the program is never given.
struct CudaArray {
    cudaChannelFormatDesc format{};
    cudaExtent extent{};  ///< As the program gave it, with 0 for an axis that it lacks.
    unsigned flags = 0;
    sim::Texture layout;
};

/// What CUDA allows from compute capability 6.0 on.
namespace textureLimits {

constexpr std::int64_t alignment = 512;
constexpr std::int64_t pitchAlignment = 32;
constexpr std::int64_t linearTexels = 1 << 30;
constexpr Dim3 pitched{131'072, 65'000, 2'097'120};  ///< Its z is the pitch.

constexpr Dim3 extentOf(sim::Texture::Shape shape) {
    constexpr std::array<Dim3, 8> all{{{linearTexels, 1, 1},
                                       {131'072, 1, 1},
                                       {131'072, 65'536, 1},
                                       {16'384, 16'384, 16'384},
                                       {32'768, 1, 2048},
                                       {32'768, 32'768, 2048},
                                       {32'768, 32'768, 6},
                                       {32'768, 32'768, 2046}}};
    return all.at(static_cast<std::size_t>(shape));
}

/// 0 for an attribute that is no such limit.
std::int64_t of(cudaDeviceAttr attribute);

}  // namespace textureLimits

/// The program's CUDA arrays, texture objects and surface objects. Where CUDA refuses a call, each
/// function reports why and throws Refused.
class Textures {
public:
    struct Object {
        cudaResourceDesc resource{};
        cudaTextureDesc sampling{};
    };

    explicit Textures(Runtime& runtime) : runtime_(runtime) {}

    cudaArray_t addArray(const char* call, const cudaChannelFormatDesc& format, cudaExtent extent,
                         unsigned flags);
    const CudaArray& array(cudaArray_const_t handle, bool isError = true);
    bool isArray(const void* handle) const {
        return arrays_.contains(static_cast<cudaArray_const_t>(handle));
    }
    void freeArray(cudaArray_t handle);

    /// With no `sampling` it is a surface.
    std::uint64_t addObject(const char* call, const cudaResourceDesc& resource,
                            const cudaTextureDesc* sampling);
    const Object& object(std::uint64_t handle);
    void destroyObject(std::uint64_t handle);

    /// For cudaDeviceReset, which frees their memory.
    void forgetAll();

private:
    sim::Texture layoutOf(const cudaChannelFormatDesc& format);
    sim::Texture layoutOf(const cudaResourceDesc& resource);
    void checkSizeInBytes(const sim::Texture& texture, std::int64_t size);
    void requireMemory(const sim::Texture& texture);
    void setSampling(sim::Texture& texture, const cudaTextureDesc& sampling);
    void reportDead(std::uint64_t handle, bool isError);
    /// For a mistake that CUDA lets pass.
    void report(const Message& why);
    [[noreturn]] void refuse(cudaError_t error, const Message& why);

    Runtime& runtime_;
    std::map<cudaArray_const_t, CudaArray> arrays_;
    std::map<std::uint64_t, Object> objects_;
    /// The latest ones stay in memory, so that a kernel which uses one can be told so.
    std::deque<std::uint64_t> destroyed_;
};

}  // namespace gridlens::runtime
