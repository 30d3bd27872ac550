#pragma once

#include <string>
#include <variant>

#include "app/model/native_code.h"
#include "app/timing/results.h"
#include "app/verification/verification.h"

namespace gridlens {

/// The newest. Every line carries the oldest version that reads it right. Raise it when one side
/// would misread the other; a new key needs no raise.
constexpr int protocolVersion = 3;

/// Answered by a Machine.
struct DescribeRequest {};

/// Runs on the GPU and verifies. Answered by a RunReport.
struct RunRequest {
    Scene scene;
    std::vector<std::string> keep;  ///< See RunReport::kept.
};

/// Answered by a Point for each timer, in order.
struct TimeRequest {
    Scene scene;
    std::vector<Timer> timers;
    Method method;
    std::optional<NativeCode> nativeCode;  ///< For the CPU timers of a kernel from a file.
};

using Request = std::variant<DescribeRequest, RunRequest, TimeRequest>;

struct ShareDone {
    double share = 0;
};

/// The replies to a request end with Done or with Refusal.
struct Done {};

struct Refusal {
    Message reason;
    Blame blame = Blame::Usage;
};

using Reply = std::variant<ShareDone, Machine, RunReport, Point, Done, Refusal>;

/// One line of JSON, without the line's end. A scene travels with its kernel's PTX and parameters,
/// so the kernel need not be from the catalogue.
std::string encodeRequest(const Request& request);
std::string encodeReply(const Reply& reply);

/// These throw a Failure for a line that cannot be read or is of another version.
Request decodeRequest(std::string_view line);
Reply decodeReply(std::string_view line);

}  // namespace gridlens
