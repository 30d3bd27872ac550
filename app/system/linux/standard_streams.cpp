#include "app/system/standard_streams.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>
#include <thread>

namespace gridlens {
namespace {

void require(bool done, const char* step) {
    if (!done) throw std::system_error(errno, std::generic_category(), step);
}

}  // namespace

PrivateOutput::PrivateOutput()
    : real_(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)),
      captured_(memfd_create("printed", MFD_CLOEXEC)) {
    require(real_.isOpen() && captured_.isOpen() && dup2(captured_.number(), STDOUT_FILENO) >= 0,
            "capturing standard output");
}

void PrivateOutput::writeLine(std::string line) {
    line.push_back('\n');
    const std::scoped_lock lock(writing_);
    require(real_.writeAll(line), "writing to standard output");
}

std::string PrivateOutput::takeCaptured() {
    const int file = captured_.number();
    require(std::fflush(stdout) == 0 && lseek(file, 0, SEEK_SET) == 0, "reading printed text");
    std::string text;
    while (captured_.readSome(text) > 0) continue;
    require(ftruncate(file, 0) == 0 && lseek(file, 0, SEEK_SET) == 0, "clearing printed text");
    return text;
}

void PrivateOutput::exitWhenUnheard() const {
    std::thread([output = dup(real_.number())] {
        pollfd hangUp{output, 0};  // Asking for no event leaves only errors and hang-ups.
        if (TEMP_FAILURE_RETRY(poll(&hangUp, 1, -1)) > 0) std::_Exit(EXIT_FAILURE);
    }).detach();
}

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) == 1;
}

}  // namespace gridlens
