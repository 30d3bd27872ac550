#include "app/worker/shared_gpu.h"

#include "app/worker/driver.h"

namespace gridlens {
namespace {

/// Far longer than one size of a sweep takes.
constexpr std::chrono::minutes patience{5};

/// A GPU's number depends on CUDA_VISIBLE_DEVICES. Its place on the bus is the same for everyone.
std::string busIdOf(int number) {
    CUdevice device = 0;
    GRIDLENS_CUDA(cuDeviceGet, &device, number);
    const auto read = [device](CUdevice_attribute attribute) {
        int value = 0;
        GRIDLENS_CUDA(cuDeviceGetAttribute, &value, attribute, device);
        return std::to_string(value);
    };
    return read(CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID) + ":" + read(CU_DEVICE_ATTRIBUTE_PCI_BUS_ID) +
           ":" + read(CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID);
}

}  // namespace

SharedGpu::SharedGpu(const Machine& machine) {
    if (const GpuInfo* gpu = machine.gpu()) {
        busId_ = busIdOf(static_cast<int>(gpu - machine.gpus.data()));
    }
}

MachineLock SharedGpu::takeTurn() {
    if (busId_.empty()) return {};
    MachineLock turn("gridlens-gpu-" + busId_, holderIsStuck_ ? std::chrono::minutes(0) : patience);
    holderIsStuck_ = !turn.isHeld();
    return turn;
}

}  // namespace gridlens
