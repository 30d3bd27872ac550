// Stands in for libcuda.so.1, so that the worker's handling of a GPU is tested without one.
// FAKE_GPU names what goes wrong, or a driver function that fails. Otherwise every launch is an
// add of two matrices, except those of the worker's own instruments.
#include <cuda.h>

#include <bit>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string_view>
#include <thread>

// Like a driver for CUDA 12.0, it has only the first version of this.
#undef cuEventElapsedTime
extern "C" CUresult cuEventElapsedTime(float*, CUevent, CUevent);  // NOLINT

namespace {

int liveHandles = 0;

/// What a CUfunction points at.
char learners, holding, reading, otherInstrument;

// Since the last synchronize.
const int* holdFlag = nullptr;
bool wasRead = false;

/// With FAKE_GPU=telling, a time has 10 added if its launch was held, and 100 if L2 was flushed.
float toldTime = 0;

bool is(std::string_view trouble) {
    const char* chosen = std::getenv("FAKE_GPU");
    return chosen != nullptr && trouble == chosen;
}

/// `function` may end in a version, as cuMemAlloc_v2 does.
CUresult outcome(std::string_view function) {
    return is(function.substr(0, function.find('_'))) ? CUDA_ERROR_UNKNOWN : CUDA_SUCCESS;
}

template <class T, class Value>
CUresult give(T* to, Value value, const char* function) {
    *to = value;
    return outcome(function);
}

template <class Handle>
CUresult acquire(Handle* handle, std::size_t bytes, const char* function) {
    if (outcome(function) != CUDA_SUCCESS) return outcome(function);
    ++liveHandles;
    return give(handle, std::bit_cast<Handle>(std::malloc(bytes)), function);
}

template <class Handle>
CUresult release(Handle handle) {
    --liveHandles;
    std::free(std::bit_cast<void*>(handle));
    return CUDA_SUCCESS;
}

template <class T>
T parameter(void** parameters, int index) {
    T value;
    std::memcpy(&value, parameters[index], sizeof value);
    return value;
}

}  // namespace

// clang-format off
CUresult cuDriverGetVersion(int* version) { return give(version, is("old-driver") ? 11040 : is("gtx-10") ? 12020 : CUDA_VERSION, __func__); }
CUresult cuInit(unsigned) { return is("none") ? CUDA_ERROR_NO_DEVICE : outcome(__func__); }
CUresult cuGetErrorName(CUresult, const char** name) { return give(name, "FAKE_ERROR", __func__); }
CUresult cuGetErrorString(CUresult, const char** text) { return give(text, "as asked", __func__); }
CUresult cuDeviceGetCount(int* count) { return give(count, is("old-and-new") ? 2 : 1, __func__); }
CUresult cuDeviceGet(CUdevice* device, int number) { return give(device, number, __func__); }
CUresult cuDeviceTotalMem(size_t* bytes, CUdevice) { return give(bytes, 1 << 20, __func__); }
CUresult cuMemGetInfo(size_t* free, size_t*) { return give(free, 1 << 20, __func__); }
CUresult cuDevicePrimaryCtxRetain(CUcontext* context, CUdevice) { return give(context, nullptr, __func__); }
CUresult cuCtxSetCurrent(CUcontext) { return outcome(__func__); }
CUresult cuCtxSetLimit(CUlimit, size_t) { return outcome(__func__); }
CUresult cuMemAlloc(CUdeviceptr* memory, size_t bytes) { return acquire(memory, bytes, __func__); }
CUresult cuMemFree(CUdeviceptr memory) { return release(memory); }
CUresult cuEventCreate(CUevent* event, unsigned) { return acquire(event, 1, __func__); }
CUresult cuEventDestroy(CUevent event) { return release(event); }
CUresult cuEventRecord(CUevent, CUstream) { return outcome(__func__); }
CUresult cuEventElapsedTime(float* time, CUevent, CUevent) { return give(time, is("telling") ? toldTime : 1.5F, __func__); }
CUresult cuMemAllocHost(void** memory, size_t bytes) { return acquire(memory, bytes, __func__); }
CUresult cuMemFreeHost(void* memory) { return release(memory); }
CUresult cuDeviceGetPCIBusId(char* address, int, CUdevice) { return give(address, '\0', __func__); }
CUresult cuFuncGetModule(CUmodule* module, CUfunction) { return give(module, nullptr, __func__); }
CUresult cuFuncSetAttribute(CUfunction, CUfunction_attribute, int) { return outcome(__func__); }
CUresult cuModuleGetGlobal(CUdeviceptr*, size_t*, CUmodule, const char*) { return CUDA_ERROR_NOT_FOUND; }
CUresult cuModuleUnload(CUmodule module) { return release(module); }
// clang-format on

// With FAKE_GPU=gtx-10, it is a GTX 10 under CUDA 12.2, and refuses what they would.
CUresult cuModuleLoadDataEx(CUmodule* module, const void* image, unsigned, CUjit_option*, void**) {
    const char* ptx = static_cast<const char*>(image);
    if (is("gtx-10")) {
        if (std::atof(std::strstr(ptx, ".version") + 8) > 8.25)
            return CUDA_ERROR_UNSUPPORTED_PTX_VERSION;
        if (std::atoi(std::strstr(ptx, ".target sm_") + 11) > 61 ||
            std::strstr(ptx, "redux.") != nullptr)
            return CUDA_ERROR_INVALID_PTX;
    }
    return acquire(module, 1, __func__);
}

CUresult cuModuleGetFunction(CUfunction* function, CUmodule, const char* name) {
    const std::string_view entry = name;
    char* kind = entry == "gridlensHold"         ? &holding
                 : entry == "gridlensRead"       ? &reading
                 : entry.starts_with("gridlens") ? &otherInstrument
                                                 : &learners;
    return give(function, std::bit_cast<CUfunction>(kind), __func__);
}

CUresult cuStreamSynchronize(CUstream) {
    if (holdFlag != nullptr && *holdFlag == 0) std::abort();  // A real stream would still be held.
    holdFlag = nullptr;
    wasRead = false;
    if (is("watchdog")) return CUDA_ERROR_LAUNCH_TIMEOUT;
    return is("fault") ? CUDA_ERROR_ILLEGAL_ADDRESS : outcome(__func__);
}

CUresult cuDevicePrimaryCtxRelease(CUdevice) {
    if (liveHandles != 0) std::abort();
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetName(char* name, int length, CUdevice device) {
    std::snprintf(name, length, "Fake GPU %d", device);
    return outcome(__func__);
}

CUresult cuDeviceGetAttribute(int* value, CUdevice_attribute attribute, CUdevice device) {
    const bool old = is("old-card") || (is("old-and-new") && device == 0);
    const int capability = old ? 52 : is("gtx-10") ? 61 : 75;
    *value = attribute == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR   ? capability / 10
             : attribute == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR ? capability % 10
                                                                         : 1024;
    return outcome(__func__);
}

CUresult cuMemcpyHtoD(CUdeviceptr to, const void* from, size_t bytes) {
    std::memcpy(std::bit_cast<void*>(to), from, bytes);
    return outcome(__func__);
}

CUresult cuMemcpyDtoH(void* to, CUdeviceptr from, size_t bytes) {
    std::memcpy(to, std::bit_cast<const void*>(from), bytes);
    return outcome(__func__);
}

CUresult cuLaunchKernel(CUfunction function, unsigned, unsigned, unsigned, unsigned, unsigned,
                        unsigned, unsigned, CUstream, void** parameters, void**) {
    const char* kind = std::bit_cast<char*>(function);
    if (kind == &holding) holdFlag = parameter<const int*>(parameters, 0);
    if (kind == &reading) wasRead = true;
    const bool held = holdFlag != nullptr && *holdFlag == 0;
    toldTime = 1.0F + (held ? 10.0F : 0.0F) + (wasRead ? 100.0F : 0.0F);
    if (kind != &learners) return outcome(__func__);
    if (is("idle")) return CUDA_SUCCESS;
    if (is("crash")) std::abort();
    if (is("endless")) std::this_thread::sleep_for(std::chrono::hours(1));
    if (is("chatty")) std::printf("{\"protocol\":1,\"type\":\"done\"}\nno line end");
    const auto* a = parameter<const float*>(parameters, 0);
    const auto* b = parameter<const float*>(parameters, 1);
    auto* c = parameter<float*>(parameters, 2);
    const int cells = parameter<int>(parameters, 3) * parameter<int>(parameters, 4);
    for (int i = 0; i < cells; ++i) c[i] = a[i] + b[i];
    return outcome(__func__);
}
