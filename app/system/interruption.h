#pragma once

#include <stop_token>
#include <thread>

namespace gridlens {

/// While it lives, Ctrl-C and SIGTERM ask for a stop in place of ending the process.
class Interruption {
public:
    Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

    std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::jthread listener_;
};

}  // namespace gridlens
