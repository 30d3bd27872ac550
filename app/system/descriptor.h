#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace gridlens {

/// Owns a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept;
    ~Descriptor();

    int number() const { return number_; }
    bool isOpen() const { return number_ >= 0; }

    /// False on an error, which errno then names.
    bool writeAll(std::string_view bytes) const;

    /// Appends what one read gives. Returns its length: 0 at the end, negative on an error.
    long readSome(std::string& to) const;

private:
    int number_;
};

/// Two connected ends, on Linux. Sockets, since writing to a pipe whose reader has died raises
/// SIGPIPE in the whole program.
std::pair<Descriptor, Descriptor> socketPair();

/// What errno says, in the system's words.
std::string lastSystemError();

}  // namespace gridlens
