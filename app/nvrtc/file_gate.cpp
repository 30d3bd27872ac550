#include "app/nvrtc/file_gate.h"

#include <utility>

namespace gridlens {
namespace {

std::optional<IncludeRule> ruleInForce;

}  // namespace

void restrictFilesTo(std::optional<IncludeRule> rule) {
    ruleInForce = std::move(rule);
}

bool isHidden(const std::filesystem::path& path) {
    thread_local bool isAsking = false;  // The rule looks at files too.
    if (!ruleInForce || std::exchange(isAsking, true)) return false;
    std::error_code missing;
    const bool isVisible =
        std::filesystem::is_directory(path, missing) || ruleInForce->allows(path);
    isAsking = false;
    return !isVisible;
}

}  // namespace gridlens
