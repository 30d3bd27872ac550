#include "app/system/standard_streams.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace gridlens {
namespace {

void require(bool done, const char* step) {
    if (!done) throw std::system_error(errno, std::generic_category(), step);
}

}  // namespace

PrivateOutput::PrivateOutput() : real_(dup(STDOUT_FILENO)), captured_(unnamedFile()) {
    require(real_.isOpen() && captured_.isOpen() && dup2(captured_.number(), STDOUT_FILENO) >= 0,
            "capturing standard output");
    keepBytesAsTheyAre();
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

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

}  // namespace gridlens
