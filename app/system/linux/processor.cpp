#include "app/system/processor.h"

#include <fstream>

namespace gridlens {

std::string processorName() {
    std::ifstream facts("/proc/cpuinfo");
    for (std::string line; std::getline(facts, line);) {
        const auto colon = line.find(": ");
        if (line.starts_with("model name") && colon != std::string::npos) {
            return line.substr(colon + 2);
        }
    }
    return "CPU";
}

bool isProcessorTooOld() {
    return false;
}

}  // namespace gridlens
