#include "app/compiler/compile_limits.h"

#include "app/message/message.h"
#include "app/system/child_process.h"

namespace gridlens {

void LimitWatch::check(const ChildProcess& compiler) {
    const auto now = Clock::now();
    if (now - lastCheck_ < std::chrono::milliseconds(100)) return;
    lastCheck_ = now;
    const ProcessUsage usage = compiler.usage();
    if (usage.memoryBytes > limits_.memoryBytes)
        throw Failure(
            message("compiler.too-much-memory", file_, byteCountText(limits_.memoryBytes)));
    if (!first_) first_ = usage;  // A process that is kept between compiles has worked before.
    if (usage.processorTime != last_.processorTime) lastSeenWorking_ = now;
    last_ = usage;
    // Time spent waiting for a busy processor is not the source's fault, so it does not count.
    const bool workedTooLong =
        now - start_ > limits_.time && usage.processorTime - first_->processorTime > limits_.time;
    const bool isStuck = now - lastSeenWorking_ > limits_.time;
    if (workedTooLong || isStuck)
        throw Failure(message("compiler.too-slow", file_, limits_.time.count()));
}

}  // namespace gridlens
