#include "app/system/descriptor.h"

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
        const auto written = write(number_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(written);
    }
    return true;
}

long Descriptor::readSome(std::string& to) const {
    std::array<char, 1 << 16> chunk{};
    long length = 0;
    while ((length = read(number_, chunk.data(), chunk.size())) < 0 && errno == EINTR) continue;
    if (length > 0) to.append(chunk.data(), length);
    return length;
}

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

}  // namespace gridlens
