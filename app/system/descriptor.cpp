#include "app/system/descriptor.h"

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace gridlens {

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
}

Descriptor::~Descriptor() {
    if (isOpen()) close(number_);
}

bool Descriptor::writeAll(std::string_view bytes) const {
    while (!bytes.empty()) {
        const auto written = TEMP_FAILURE_RETRY(write(number_, bytes.data(), bytes.size()));
        if (written < 0) return false;
        bytes.remove_prefix(written);
    }
    return true;
}

long Descriptor::readSome(std::string& to) const {
    std::array<char, 1 << 16> chunk{};
    const auto length = TEMP_FAILURE_RETRY(read(number_, chunk.data(), chunk.size()));
    if (length > 0) to.append(chunk.data(), length);
    return length;
}

std::pair<Descriptor, Descriptor> socketPair() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category(), "socketpair");
    }
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

}  // namespace gridlens
