#include "app/system/interruption.h"

#include <atomic>
#include <csignal>

#include "app/system/windows/windows_api.h"

namespace gridlens {
namespace {

const OwnedHandle heard(CreateEventW(nullptr, FALSE, FALSE, nullptr));
std::atomic<int> signalHeard;

BOOL WINAPI hear(DWORD event) {
    signalHeard = event == CTRL_C_EVENT ? SIGINT : SIGTERM;
    return SetEvent(heard.get());
}

}  // namespace

Interruption::Interruption() {
    signalHeard = 0;
    ResetEvent(heard.get());
    SetConsoleCtrlHandler(hear, TRUE);
    listener_ = std::jthread([this] {
        WaitForSingleObject(heard.get(), INFINITE);
        source_.request_stop();
    });
}

int Interruption::signal() const {
    return signalHeard;
}

Interruption::~Interruption() {
    SetConsoleCtrlHandler(hear, FALSE);
    SetEvent(heard.get());
}

}  // namespace gridlens
