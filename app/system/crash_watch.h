#pragma once

#include <array>
#include <cstdint>
#include <filesystem>

namespace gridlens {

/// Addresses of calls in the program's own file, innermost first, and then zeros.
using CallStack = std::array<std::uint64_t, 40>;

/// Leaves out the libraries' frames. The program must be linked at a fixed address.
CallStack callStack();

/// Plain bytes, since it is saved by a process that can no longer be trusted to allocate.
struct Crash {
    int signal = 0;
    bool overflowedStack = false;
    std::uint64_t address = 0;
    CallStack stack{};
};

struct CrashHandlers {
    /// Called first on a segmentation fault. Returns true if the program can continue.
    bool (*mend)(const Crash&);
    /// May run for a few seconds after the crash is saved. The process then dies of its signal.
    void (*lastWords)(const Crash&);
};

/// From now on a crash of this process is saved to `file`.
void watchForCrash(const std::filesystem::path& file, CrashHandlers handlers);

/// Has this process end with the one that started it, and be killed first if memory runs out.
void becomeExpendable();

}  // namespace gridlens
