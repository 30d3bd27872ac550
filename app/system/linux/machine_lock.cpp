#include "app/system/machine_lock.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <cerrno>
#include <thread>

namespace gridlens {
namespace {

Descriptor newSocket() {
    return Descriptor(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
}

}  // namespace

// The lock is a name in Linux's abstract socket space, which one socket has at a time. A lock file
// would need a folder and permissions that suit every user.
MachineLock::MachineLock(const std::string& name, std::chrono::milliseconds patience) {
    using namespace std::chrono_literals;
    sockaddr_un named{.sun_family = AF_UNIX};
    name.copy(&named.sun_path[1], sizeof named.sun_path - 1);
    const auto* address = reinterpret_cast<const sockaddr*>(&named);

    for (auto unanswered = 0ms; unanswered <= patience;) {
        Descriptor ours = newSocket();
        if (bind(ours.number(), address, sizeof named) == 0) {
            if (listen(ours.number(), SOMAXCONN) == 0) held_ = std::move(ours);
            return;
        }
        if (errno != EADDRINUSE) return;
        if (connect(ours.number(), address, sizeof named) == 0) {
            // The holder never accepts, so this hangs up exactly when the lock is released.
            pollfd hangUp{ours.number(), POLLIN};
            const int limit = static_cast<int>(patience.count());
            if (TEMP_FAILURE_RETRY(poll(&hangUp, 1, limit)) <= 0) return;
        } else {  // The lock was taken or released a moment ago.
            std::this_thread::sleep_for(1ms);
            unanswered += 1ms;
        }
    }
}

}  // namespace gridlens
