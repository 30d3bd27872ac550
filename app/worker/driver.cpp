#include "app/worker/driver.h"

#include <array>
#include <bit>

#include "app/message/message.h"
#include "app/ptx/retarget.h"
#include "app/system/platform.h"
#include "app/system/shared_library.h"

namespace gridlens {
namespace {

Driver loadDriver() {
    const auto library = SharedLibrary::open(isWindows ? "nvcuda.dll" : "libcuda.so.1");
    if (!library) throw Failure(message("gpu.no-driver"), Blame::Machine);

    Driver loaded;
    const auto getVersion = library->function<decltype(cuDriverGetVersion)>("cuDriverGetVersion");
    if (getVersion(&loaded.version) != CUDA_SUCCESS) {  // The toolkit's stub for linking does this.
        throw Failure(message("gpu.no-driver"), Blame::Machine);
    }
    constexpr int oldest = 12000;
    if (loaded.version < oldest) {
        throw Failure(
            message("gpu.old-driver", cudaVersionText(loaded.version), cudaVersionText(oldest)),
            Blame::Machine);
    }
#define GRIDLENS_QUOTE(symbol) #symbol
#define GRIDLENS_LOAD(name) loaded.name = library->function<decltype(::name)>(GRIDLENS_QUOTE(name));
    GRIDLENS_DRIVER_FUNCTIONS(GRIDLENS_LOAD)
    return loaded;
}

bool isKernelsFault(CUresult result) {
    switch (result) {
        case CUDA_ERROR_ASSERT:
        case CUDA_ERROR_HARDWARE_STACK_ERROR:
        case CUDA_ERROR_ILLEGAL_ADDRESS:
        case CUDA_ERROR_ILLEGAL_INSTRUCTION:
        case CUDA_ERROR_INVALID_ADDRESS_SPACE:
        case CUDA_ERROR_INVALID_PC:
        case CUDA_ERROR_LAUNCH_FAILED:
        case CUDA_ERROR_MISALIGNED_ADDRESS: return true;
        default: return false;
    }
}

}  // namespace

const Driver& driver() {
    static const Driver loaded = loadDriver();
    return loaded;
}

std::string cudaVersionText(int version) {
    return std::to_string(version / 1000) + "." + std::to_string(version % 1000 / 10);
}

std::string errorText(CUresult result) {
    const char* name = nullptr;
    const char* meaning = nullptr;
    if (driver().cuGetErrorName(result, &name) != CUDA_SUCCESS ||
        driver().cuGetErrorString(result, &meaning) != CUDA_SUCCESS) {
        return "CUDA error " + std::to_string(result);
    }
    return std::string(name) + " (" + meaning + ")";
}

void check(CUresult result, const char* call) {
    if (result == CUDA_SUCCESS) return;
    if (isKernelsFault(result)) {
        throw Failure(message("gpu.fault", errorText(result)), Blame::Kernel);
    }
    if (result == CUDA_ERROR_LAUNCH_TIMEOUT) throw Failure(message("gpu.watchdog"), Blame::Machine);
    if (result == CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES) {
        throw Failure(message("gpu.out-of-registers", errorText(result)), Blame::Kernel);
    }
    throw Failure(message("gpu.call-failed", call, errorText(result)), Blame::Machine);
}

DeviceModule loadModule(const std::string& ptx, int architecture, const std::string& kernel) {
    std::array<char, 2048> log{};
    std::array options{CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
    std::array<void*, 2> values{log.data(), std::bit_cast<void*>(log.size() - 1)};
    DeviceModule module;
    const std::string accepted = ptx::retarget(ptx, driver().version, architecture);
    const CUresult result = driver().cuModuleLoadDataEx(
        module.toFill(), accepted.c_str(), options.size(), options.data(), values.data());
    if (result == CUDA_ERROR_INVALID_PTX && accepted != ptx)
        throw Failure(
            message("gpu.needs-newer", kernel, cudaVersionText(driver().version), log.data()),
            Blame::Machine);
    if (result == CUDA_ERROR_INVALID_PTX) throw Failure(message("gpu.bad-ptx", kernel, log.data()));
    check(result, "cuModuleLoadDataEx");
    return module;
}

void synchronize() {
    GRIDLENS_CUDA(cuStreamSynchronize, nullptr);
}

std::int64_t freeDeviceBytes() {
    std::size_t free = 0;
    std::size_t total = 0;
    GRIDLENS_CUDA(cuMemGetInfo, &free, &total);
    return static_cast<std::int64_t>(free);
}

}  // namespace gridlens
