#include <algorithm>
#include <cstring>

#include "app/runtime/api/shared_calls.h"

namespace gridlens::runtime {
namespace {

constexpr std::size_t mostDestroyedObjects = 1024;

void store(Allocation& object, const sim::Texture& texture) {
    std::memcpy(object.data, &texture, sizeof texture);
    object.defined.add(object.whole());
    object.forgetContents();
}

}  // namespace

void Textures::report(const Message& why) {
    runtime_.recorder.report(FindingKind::BadTexture, {runtime_.recorder.here()}, why);
}

sim::Texture Textures::layoutOf(const cudaResourceDesc& resource) {
    if (resource.resType == cudaResourceTypeArray) return array(resource.res.array.array).layout;
    const bool isPitched = resource.resType == cudaResourceTypePitch2D;
    require(isPitched || resource.resType == cudaResourceTypeLinear);
    const auto& rows = resource.res.pitch2D;
    const auto& line = resource.res.linear;
    sim::Texture texture = layoutOf(isPitched ? rows.desc : line.desc);
    texture.address = std::bit_cast<std::uint64_t>(isPitched ? rows.devPtr : line.devPtr);
    Dim3 most{textureLimits::linearTexels};
    texture.extent[0] = saturatedBytes(line.sizeInBytes) / texture.texelBytes();
    if (isPitched) {
        most = textureLimits::pitched;
        texture.shape = sim::Texture::Shape::Plane;
        texture.extent = {saturatedBytes(rows.width), saturatedBytes(rows.height), 1};
        texture.pitch = saturatedBytes(rows.pitchInBytes);
    }
    for (int axis = 0; axis < 2; ++axis) {
        const std::int64_t length = texture.extent.at(axis);
        if (length == 0) report(message("texture.no-texels"));
        if (length > most[axis])
            refuse(cudaErrorInvalidValue, message("texture.too-large", length, most[axis]));
    }
    const std::int64_t rowBytes = texture.extent[0] * texture.texelBytes();
    const Message badPitch =
        message("texture.bad-pitch", texture.pitch, textureLimits::pitchAlignment, rowBytes);
    if (texture.pitch % textureLimits::pitchAlignment != 0 || (isPitched && texture.pitch > most.z))
        refuse(cudaErrorInvalidValue, badPitch);
    if (isPitched && texture.pitch < rowBytes) report(badPitch);
    requireMemory(texture);
    if (!isPitched) checkSizeInBytes(texture, saturatedBytes(line.sizeInBytes));
    return texture;
}

void Textures::checkSizeInBytes(const sim::Texture& texture, std::int64_t size) {
    const Allocation* memory = runtime_.heap.at(texture.address);
    if (memory == nullptr || memory->region.address != texture.address ||
        texture.texelBytes() == 1 || memory->region.bytes % texture.texelBytes() != 0 ||
        memory->region.bytes / texture.texelBytes() != size)
        return;
    runtime_.recorder.report(FindingKind::BadTexture, {runtime_.recorder.here()},
                             message("texture.size-in-texels", size, memory->region.bytes), false);
}

void Textures::requireMemory(const sim::Texture& texture) {
    Allocation* memory = runtime_.heap.at(texture.address);
    const bool isAligned = texture.address % textureLimits::alignment == 0;
    if (memory == nullptr) {
        report(message("texture.not-on-device"));
        require(texture.address != 0 && isAligned);
    } else if (!isAligned) {
        refuse(cudaErrorInvalidValue,
               message("texture.misaligned", texture.address - memory->region.address,
                       runtime_.recorder.nameOf(*memory), textureLimits::alignment));
    }
}

void Textures::setSampling(sim::Texture& texture, const cudaTextureDesc& sampling) {
    if (sampling.sRGB != 0) throw Failure(message("texture.unsupported-field", "sRGB"));
    if (sampling.seamlessCubemap != 0)
        throw Failure(message("texture.unsupported-field", "seamlessCubemap"));
    const bool isNormalised = sampling.readMode == cudaReadModeNormalizedFloat;
    const ScalarType channel = texture.channel;
    texture.readsAsFloat = isNormalised && !channel.isFloat() && channel.bytes < 4 ? 1 : 0;
    texture.isLinear = sampling.filterMode == cudaFilterModeLinear ? 1 : 0;
    if (texture.isLinear != 0 && !texture.givesFloats())
        refuse(cudaErrorInvalidFilterSetting, message("texture.bad-filter", channel.name()));
    if (isNormalised && texture.readsAsFloat == 0)
        refuse(cudaErrorInvalidNormSetting, message("texture.bad-read-mode", channel.name()));
    if (texture.shape == sim::Texture::Shape::Linear) return;
    texture.isNormalised = sampling.normalizedCoords != 0 ? 1 : 0;
    std::ranges::copy(sampling.borderColor, texture.border.begin());
    for (int axis = 0; axis < 3; ++axis)
        texture.edges.at(axis) = static_cast<sim::Texture::Edge>(sampling.addressMode[axis] & 3);
}

std::uint64_t Textures::addObject(const char* call, const cudaResourceDesc& resource,
                                  const cudaTextureDesc* sampling) {
    if (sampling == nullptr && resource.resType != cudaResourceTypeArray)
        refuse(cudaErrorInvalidValue, message("texture.surface-needs-array"));
    sim::Texture texture = layoutOf(resource);
    if (sampling != nullptr) setSampling(texture, *sampling);
    if (sampling == nullptr) texture.state = sim::Texture::State::Surface;
    const MemoryRegion region{.kind = MemoryRegion::Kind::Texture,
                              .bytes = sizeof texture,
                              .place = runtime_.recorder.here()};
    Allocation& made = *allocateAsStep(runtime_, call, region).first;
    store(made, texture);
    objects_[made.region.address] = {resource, sampling != nullptr ? *sampling : cudaTextureDesc()};
    return made.region.address;
}

const Textures::Object& Textures::object(std::uint64_t handle) {
    const auto found = objects_.find(handle);
    if (found != objects_.end()) return found->second;
    reportDead(handle, true);
    throw Refused{cudaErrorInvalidValue};
}

void Textures::reportDead(std::uint64_t handle, bool isError) {
    runtime_.handles.reportDead(std::bit_cast<void*>(handle), message("texture.an-object"),
                                "cudaCreateTextureObject / cudaCreateSurfaceObject",
                                FindingKind::FailedCall, isError);
}

void Textures::destroyObject(std::uint64_t handle) {
    if (objects_.erase(handle) == 0) return reportDead(handle, false);
    runtime_.handles.noteDestroyed(std::bit_cast<void*>(handle), runtime_.recorder.here());
    store(*runtime_.heap.at(handle), {.channel = int32, .state = sim::Texture::State::Destroyed});
    destroyed_.push_back(handle);
    if (destroyed_.size() <= mostDestroyedObjects) return;
    runtime_.release(*runtime_.heap.at(destroyed_.front()), runtime_.recorder.here());
    destroyed_.pop_front();
}

void Textures::forgetAll() {
    arrays_.clear();
    objects_.clear();
    destroyed_.clear();
}

}  // namespace gridlens::runtime

using namespace gridlens::runtime;

cudaError_t cudaCreateTextureObject(cudaTextureObject_t* texture, const cudaResourceDesc* resource,
                                    const cudaTextureDesc* sampling,
                                    const cudaResourceViewDesc* view) {
    return answer([&, call = __func__](Runtime& runtime) {
        require(texture != nullptr && resource != nullptr);
        require(sampling != nullptr, cudaErrorInvalidResourceHandle);
        if (view != nullptr && view->format != cudaResViewFormatNone)
            throw gridlens::Failure(
                gridlens::message("graph.not-supported", "cudaResourceViewDesc"));
        *texture = runtime.textures.addObject(call, *resource, sampling);
    });
}

cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t* surface,
                                    const cudaResourceDesc* resource) {
    return answer([&, call = __func__](Runtime& runtime) {
        require(surface != nullptr && resource != nullptr);
        *surface = runtime.textures.addObject(call, *resource, nullptr);
    });
}

cudaError_t cudaDestroyTextureObject(cudaTextureObject_t texture) {
    return answer([&](Runtime& runtime) { runtime.textures.destroyObject(texture); });
}

cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t surface) {
    return cudaDestroyTextureObject(surface);
}

cudaError_t cudaGetTextureObjectResourceDesc(cudaResourceDesc* to, cudaTextureObject_t texture) {
    return answer([&](Runtime& runtime) {
        require(to != nullptr);
        *to = runtime.textures.object(texture).resource;
    });
}

cudaError_t cudaGetSurfaceObjectResourceDesc(cudaResourceDesc* to, cudaSurfaceObject_t surface) {
    return cudaGetTextureObjectResourceDesc(to, surface);
}

cudaError_t cudaGetTextureObjectTextureDesc(cudaTextureDesc* to, cudaTextureObject_t texture) {
    return answer([&](Runtime& runtime) {
        require(to != nullptr);
        *to = runtime.textures.object(texture).sampling;
    });
}
