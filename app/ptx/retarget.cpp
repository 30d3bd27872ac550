#include "app/ptx/retarget.h"

#include <algorithm>
#include <array>

namespace gridlens::ptx {
namespace {

constexpr std::string_view targetDirective = "\n.target sm_";

/// 82 is PTX 8.2.
int newestPtxOf(int cudaVersion) {
    constexpr std::array ofCuda12{80, 81, 82, 83, 84, 85, 85, 86, 87, 88};
    const int major = cudaVersion / 1000;
    const int minor = std::min(9, cudaVersion % 1000 / 10);
    return major == 12 ? ofCuda12.at(minor) : 10 * (major - 4) + minor;
}

/// Replaces the word that follows a directive, if `lowered` gives another.
void changeWordAfter(std::string& ptx, std::string_view directive, const auto& lowered) {
    const std::size_t found = ptx.find(directive);
    if (found == std::string::npos) return;
    const std::size_t start = found + directive.size();
    const std::size_t length = ptx.find_first_of(", \r\n", start) - start;
    ptx.replace(start, length, lowered(ptx.substr(start, length)));
}

}  // namespace

std::string retarget(std::string ptx, int cudaVersion, int architecture) {
    const int newest = newestPtxOf(cudaVersion);
    changeWordAfter(ptx, "\n.version ", [newest](const std::string& own) {
        const int number = 10 * std::stoi(own) + (own.back() - '0');
        return number <= newest ? own
                                : std::to_string(newest / 10) + "." + std::to_string(newest % 10);
    });
    changeWordAfter(ptx, targetDirective, [architecture](const std::string& own) {
        return std::stoi(own) <= architecture ? own : std::to_string(architecture);
    });
    return ptx;
}

int architectureOf(const std::string& ptx) {
    return std::stoi(ptx.substr(ptx.find(targetDirective) + targetDirective.size(), 3));
}

}  // namespace gridlens::ptx
