#include "app/system/interruption.h"

#include <semaphore.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>

namespace gridlens {
namespace {

sem_t heard;  // Posting to a semaphore is safe in a signal handler.
std::atomic<int> signalHeard;

void handleWith(void (*handler)(int)) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, handler);
}

}  // namespace

Interruption::Interruption() {
    sem_init(&heard, 0, 0);
    signalHeard = 0;
    handleWith([](int number) {
        signalHeard = number;
        sem_post(&heard);
    });
    listener_ = std::jthread([this] {
        TEMP_FAILURE_RETRY(sem_wait(&heard));
        source_.request_stop();
    });
}

int Interruption::signal() const {
    return signalHeard;
}

Interruption::~Interruption() {
    handleWith(SIG_DFL);
    sem_post(&heard);
}

}  // namespace gridlens
