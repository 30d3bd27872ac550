#include "app/system/child_process.h"

#include <algorithm>

#include "app/message/progress.h"
#include "app/system/running_process.h"

namespace gridlens {
namespace {

constexpr std::size_t errorBytesKept = 4096;
constexpr int tickMilliseconds = 25;

}  // namespace

void TypedInput::send(std::string_view text) {
    const std::scoped_lock lock(mutex_);
    unread_ += text;
}

void TypedInput::close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
}

bool TypedInput::take(std::string& to) {
    const std::scoped_lock lock(mutex_);
    to += std::exchange(unread_, {});
    return !closed_;
}

ChildProcess::ChildProcess(std::vector<std::string> command, ProcessOptions options)
    : options_(std::move(options)),
      running_(std::make_unique<RunningProcess>(std::move(command), options_)) {}

ChildProcess::~ChildProcess() = default;

ProcessUsage ChildProcess::usage() const {
    return running_->usage();
}

void ChildProcess::send(std::string_view line) {
    unsent_.append(line).push_back('\n');
    exchangeBytes(0);
}

std::optional<std::string> ChildProcess::readLine(const std::stop_token& stop) {
    for (std::size_t searched = 0; !stop.stop_requested();) {
        if (const auto lineEnd = unread_.find('\n', searched); lineEnd != std::string::npos) {
            std::string line = unread_.substr(0, lineEnd);
            unread_.erase(0, lineEnd + 1);
            return line;
        }
        if (!running_->mayPrint()) return std::nullopt;
        searched = unread_.size();
        exchangeBytes(tickMilliseconds);
        if (options_.onTick) options_.onTick();
    }
    throw Cancelled();
}

bool ChildProcess::exchangeBytes(int milliseconds) {
    return running_->exchange(unsent_, milliseconds, [this](Stream stream, std::string_view bytes) {
        if (options_.onOutput) return options_.onOutput(stream, bytes);
        (stream == Stream::Output ? unread_ : lastErrors_) += bytes;
        lastErrors_.erase(0, lastErrors_.size() - std::min(lastErrors_.size(), errorBytesKept));
    });
}

ChildProcess::Ending ChildProcess::wait(const std::stop_token& stop) {
    std::optional<Ending> ending = running_->ending();
    for (; !ending; ending = running_->ending()) {
        if (stop.stop_requested()) {
            running_.reset();
            return {.stopped = true};
        }
        const bool moreInput = options_.input != nullptr && options_.input->take(unsent_);
        if (!moreInput && unsent_.empty()) running_->closeInput();
        exchangeBytes(tickMilliseconds);
        if (options_.onTick) options_.onTick();
    }
    while (exchangeBytes(0) && !stop.stop_requested()) continue;
    ending->errors = lastErrors_;
    return *ending;
}

}  // namespace gridlens
