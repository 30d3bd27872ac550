#pragma once

#include <gmock/gmock.h>

#include "app/checks/check.h"
#include "app/inference/doubts.h"
#include "app/inference/infer.h"
#include "tests/support/test_data.h"

namespace gridlens {

/// From "pasted/NAME.cu" or "kernels/NAME.cu".
inline std::string sampleSource(const std::string& name) {
    return readText(GRIDLENS_SOURCE_DIR "/tests/inference/" + name);
}

inline KernelPtr inferred(const std::string& text) {
    return compileAndInfer({text});
}

/// As `gridlens check` and the window do it.
inline CheckReport reportOn(const Scene& scene) {
    const Launch launch = resolve(scene);
    CheckReport report = check(launch, GridSample(PreparedLaunch(launch, Form::Debug)));
    markGuessedCauses(launch, report.findings);
    return report;
}

inline std::vector<std::string> kindsIn(const CheckReport& report) {
    std::vector<std::string> kinds;
    for (const Finding& finding : report.findings) kinds.emplace_back(nameOf(finding.kind));
    return kinds;
}

}  // namespace gridlens
