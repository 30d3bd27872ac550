#include "app/system/standard_streams.h"

#include <poll.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <thread>

namespace gridlens {

Descriptor PrivateOutput::unnamedFile() {
    return Descriptor(memfd_create("printed", MFD_CLOEXEC));
}

void PrivateOutput::keepBytesAsTheyAre() const {}

void PrivateOutput::exitWhenUnheard() const {
    std::thread([output = dup(real_.number())] {
        pollfd hangUp{output, 0};  // Asking for no event leaves only errors and hang-ups.
        if (TEMP_FAILURE_RETRY(poll(&hangUp, 1, -1)) > 0) std::_Exit(EXIT_FAILURE);
    }).detach();
}

void prepareTerminal() {}

}  // namespace gridlens
