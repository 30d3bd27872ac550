#include <set>

#include "app/runtime/runtime.h"

// Work is done by the time that its call returns, so a stream is only a name and an event a time.

struct CUstream_st {
    unsigned flags = 0;
    int priority = 0;
};

struct CUevent_st {
    bool keepsTime = true;
    std::optional<std::chrono::steady_clock::time_point> recorded;
};

namespace gridlens::runtime {
namespace {

template <class Handle>
std::set<Handle*>& liveHandles() {
    static auto* const all = new std::set<Handle*>;  // A program's destructors still use them.
    return *all;
}

template <class Handle>
Handle& checked(Handle* handle) {
    require(liveHandles<Handle>().contains(handle), cudaErrorInvalidResourceHandle);
    return *handle;
}

CUstream_st streamOf(cudaStream_t stream) {
    const bool isBuiltIn =
        stream == nullptr || stream == cudaStreamLegacy || stream == cudaStreamPerThread;
    return isBuiltIn ? CUstream_st() : checked(stream);
}

template <class Handle>
cudaError_t create(Handle** to, Handle made) {
    return answer([&](Runtime& /*runtime*/) {
        require(to != nullptr);
        liveHandles<Handle>().insert(*to = new Handle(made));
    });
}

template <class Handle>
cudaError_t destroy(Handle* handle) {
    return answer([&](Runtime& /*runtime*/) {
        liveHandles<Handle>().erase(&checked(handle));
        delete handle;
    });
}

}  // namespace
}  // namespace gridlens::runtime

using namespace gridlens::runtime;

cudaError_t cudaStreamCreate(cudaStream_t* stream) {
    return create(stream, {});
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags) {
    return create(stream, {flags});
}

cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags, int priority) {
    return create(stream, {flags, priority});
}

cudaError_t cudaStreamDestroy(cudaStream_t stream) {
    return destroy(stream);
}

cudaError_t cudaStreamGetFlags(cudaStream_t stream, unsigned* flags) {
    return answer([&](Runtime& /*runtime*/) { *flags = streamOf(stream).flags; });
}

cudaError_t cudaStreamGetPriority(cudaStream_t stream, int* priority) {
    return answer([&](Runtime& /*runtime*/) { *priority = streamOf(stream).priority; });
}

cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest) {
    if (least != nullptr) *least = 0;
    if (greatest != nullptr) *greatest = -5;
    return succeed();
}

cudaError_t cudaStreamIsCapturing(cudaStream_t, cudaStreamCaptureStatus* status) {
    return give(status, cudaStreamCaptureStatusNone);
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream) {
    return answer([&](Runtime& runtime) {
        streamOf(stream);
        runtime.wait();
    });
}

cudaError_t cudaStreamQuery(cudaStream_t stream) {
    return cudaStreamSynchronize(stream);
}

cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned) {
    return answer([&](Runtime& /*runtime*/) {
        streamOf(stream);
        checked(event);
    });
}

cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void* data,
                                  unsigned) {
    const cudaError_t status = cudaStreamSynchronize(stream);
    callback(stream, status, data);
    return status;
}

cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void* data) {
    const cudaError_t status = cudaStreamSynchronize(stream);
    if (status == cudaSuccess) function(data);
    return status;
}

cudaError_t cudaEventCreate(cudaEvent_t* event) {
    return create(event, {});
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags) {
    return create(event, {(flags & cudaEventDisableTiming) == 0});
}

cudaError_t cudaEventDestroy(cudaEvent_t event) {
    return destroy(event);
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) {
    return answer([&](Runtime& /*runtime*/) {
        streamOf(stream);
        checked(event).recorded = std::chrono::steady_clock::now();
    });
}

cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream, unsigned) {
    return cudaEventRecord(event, stream);
}

cudaError_t cudaEventSynchronize(cudaEvent_t event) {
    return answer([&](Runtime& runtime) {
        checked(event);
        runtime.wait();
    });
}

cudaError_t cudaEventQuery(cudaEvent_t event) {
    return cudaEventSynchronize(event);
}

cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start, cudaEvent_t end) {
    return answer([&](Runtime& /*runtime*/) {
        require(milliseconds != nullptr);
        for (cudaEvent_t event : {start, end})
            require(checked(event).keepsTime && event->recorded, cudaErrorInvalidResourceHandle);
        *milliseconds =
            std::chrono::duration<float, std::milli>(*end->recorded - *start->recorded).count();
    });
}
