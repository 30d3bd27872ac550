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

    /// The number of the signal that came, or 0. It is set before the token is stopped, and before
    /// the death of a child process from the same Ctrl-C can be seen.
    int signal() const;

private:
    std::stop_source source_;
    std::jthread listener_;
};

}  // namespace gridlens
