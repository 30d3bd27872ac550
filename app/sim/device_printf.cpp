#include "app/sim/device_printf.h"

#include <algorithm>
#include <cstdio>

#include "app/sim/memory_access.h"

namespace gridlens::sim {
namespace {

constexpr std::size_t longestString = 1 << 16;

/// snprintf would work out every digit of a huge width or precision, only to have them dropped.
std::string withSmallNumbers(std::string_view pattern) {
    std::string small;
    int digits = 0;
    for (const char c : pattern) {
        digits = c >= '0' && c <= '9' && (c != '0' || digits > 0) ? digits + 1 : 0;
        if (digits <= 4) small += c;
    }
    return small;
}

class Formatter {
public:
    Formatter(Warp& warp, int lane, std::uint64_t arguments)
        : warp_(warp), lane_(lane), next_(arguments) {}

    Printed format(std::string_view rest) {
        while (!rest.empty()) {
            const auto plain = rest.substr(0, rest.find('%'));
            printed_.text += plain;
            rest.remove_prefix(plain.size());
            const auto end = rest.find_first_not_of("-+ #0123456789.*hlzjt", 1);
            if (end == std::string_view::npos) break;
            convert(rest.substr(0, end), rest[end]);
            rest.remove_prefix(end + 1);
        }
        printed_.text += rest;
        return printed_;
    }

private:
    template <class T>
    T take() {
        T value{};
        next_ = (next_ + sizeof(T) - 1) / sizeof(T) * sizeof(T);
        peek(warp_, lane_, next_, sizeof(T), &value);
        next_ += sizeof(T);
        ++printed_.arguments;
        return value;
    }

    /// The pattern is rebuilt from checked characters, so the kernel's text never reaches snprintf.
    template <class T>
    void append(const std::string& pattern, T value) {
        std::array<char, 1024> text;
        const int length = std::snprintf(text.data(), text.size(), pattern.c_str(), value);
        printed_.text.append(text.data(), std::clamp<int>(length, 0, text.size() - 1));
    }

    void convert(std::string_view flags, char conversion) {
        std::string pattern;
        for (const char c : flags) {
            if (c == '*') pattern += std::to_string(take<int>());
            if (std::string_view("*lzjt").find(c) == std::string_view::npos) pattern += c;
        }
        pattern = withSmallNumbers(pattern);
        const auto among = [conversion](std::string_view letters) {
            return letters.find(conversion) != std::string_view::npos;
        };
        const bool wide = flags.find_first_of("lzjt") != std::string_view::npos;
        if (conversion == '%') {
            printed_.text += '%';
        } else if (among("diouxX") && wide) {
            std::erase(pattern, 'h');
            append(pattern + "ll" + conversion, take<long long>());
        } else if (among("diouxXc")) {
            append(pattern + conversion, take<int>());
        } else if (among("fFeEgGaA")) {
            append(pattern + conversion, take<double>());
        } else if (conversion == 'p') {
            append("0x%llx", take<unsigned long long>());
        } else if (conversion == 's') {
            const auto address = take<std::uint64_t>();
            append(pattern + 's',
                   address == 0 ? "(null)" : readString(warp_, lane_, address).c_str());
        } else {
            printed_.text += std::string(flags) + conversion;
        }
    }

    Warp& warp_;
    int lane_;
    std::uint64_t next_;
    Printed printed_;
};

}  // namespace

std::string readString(Warp& warp, int lane, std::uint64_t address) {
    std::string text;
    // In pieces, which shrink towards the end of the region.
    std::array<char, 64> piece{};
    for (int bytes = piece.size(); bytes > 0 && text.size() < longestString;) {
        if (!peek(warp, lane, address + text.size(), bytes, piece.data())) {
            bytes /= 2;
            continue;
        }
        const auto length = std::find(piece.begin(), piece.begin() + bytes, '\0') - piece.begin();
        text.append(piece.data(), length);
        if (length < bytes) break;
    }
    return text;
}

Printed formatPrintf(Warp& warp, int lane, std::uint64_t format, std::uint64_t arguments) {
    return Formatter(warp, lane, arguments).format(readString(warp, lane, format));
}

}  // namespace gridlens::sim
