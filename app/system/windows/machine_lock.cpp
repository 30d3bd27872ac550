#include "app/system/machine_lock.h"

#include <io.h>

#include <thread>

#include "app/system/windows/windows_api.h"

namespace gridlens {

// The lock is the name of a pipe, which has one first instance at a time.
MachineLock::MachineLock(const std::string& name, std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    do {
        HANDLE pipe = CreateNamedPipeW(widened(R"(\\.\pipe\)" + name).c_str(),
                                       PIPE_ACCESS_INBOUND | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                       PIPE_REJECT_REMOTE_CLIENTS, 1, 0, 0, 0, nullptr);
        if (pipe != INVALID_HANDLE_VALUE) {
            held_ = Descriptor(_open_osfhandle(reinterpret_cast<std::intptr_t>(pipe), 0));
            return;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    } while (std::chrono::steady_clock::now() < deadline);
}

}  // namespace gridlens
