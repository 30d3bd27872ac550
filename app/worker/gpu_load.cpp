#include "app/worker/gpu_load.h"

#include <array>
#include <cstdint>

#include "app/message/message.h"
#include "app/system/platform.h"
#include "app/system/shared_library.h"

namespace gridlens {
namespace {

/// Declared here, since not every toolkit has nvml.h. Each function gives 0 for success.
struct Nvml {
    struct Process {
        unsigned id;
        std::uint64_t bytes;
        unsigned gpuInstance, computeInstance;
    };
    using Find = int(const char* pciAddress, void** device);
    using List = int(void* device, unsigned* count, Process* processes);
    Find* find;
    List* list;
};

std::optional<Nvml> loadNvml() try {
    const auto library = SharedLibrary::open(isWindows ? "nvml.dll" : "libnvidia-ml.so.1");
    if (!library || library->function<int()>("nvmlInit_v2")() != 0) return std::nullopt;
    return Nvml{library->function<Nvml::Find>("nvmlDeviceGetHandleByPciBusId_v2"),
                library->function<Nvml::List>("nvmlDeviceGetComputeRunningProcesses_v3")};
} catch (const Failure&) {
    return std::nullopt;
}

}  // namespace

int otherProcessesOn(const std::string& pciAddress) {
    static const auto nvml = loadNvml();
    void* device = nullptr;
    std::array<Nvml::Process, 256> processes{};
    unsigned count = processes.size();
    if (!nvml || nvml->find(pciAddress.c_str(), &device) != 0 ||
        nvml->list(device, &count, processes.data()) != 0) {
        return 0;
    }
    // Counted and not matched by id, since inside a container the ids are the host's.
    return count > 1 ? static_cast<int>(count) - 1 : 0;
}

}  // namespace gridlens
