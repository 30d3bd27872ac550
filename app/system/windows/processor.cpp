#include "app/system/processor.h"

#include <array>

#include "app/system/windows/windows_api.h"

namespace gridlens {

std::string processorName() {
    std::array<char, 256> name{};
    DWORD size = name.size();
    if (RegGetValueA(HKEY_LOCAL_MACHINE, R"(HARDWARE\DESCRIPTION\System\CentralProcessor\0)",
                     "ProcessorNameString", RRF_RT_REG_SZ, nullptr, name.data(),
                     &size) != ERROR_SUCCESS)
        return "CPU";
    const std::string padded = name.data();
    return padded.substr(0, padded.find_last_not_of(' ') + 1);
}

bool isProcessorTooOld() {
    return !__builtin_cpu_supports("x86-64-v3");
}

}  // namespace gridlens
