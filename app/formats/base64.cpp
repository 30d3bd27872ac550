#include "app/formats/base64.h"

#include <array>
#include <stdexcept>

namespace gridlens {
namespace {

constexpr std::string_view digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string toBase64(std::span<const std::byte> bytes) {
    std::string text;
    text.reserve(bytes.size() / 3 * 4 + 3);
    unsigned held = 0;
    int bits = 0;
    for (const std::byte byte : bytes) {
        held = held << 8 | std::to_integer<unsigned>(byte);
        for (bits += 8; bits >= 6; bits -= 6) text += digits[held >> (bits - 6) & 63];
    }
    if (bits > 0) text += digits[held << (6 - bits) & 63];
    return text;
}

std::vector<std::byte> fromBase64(std::string_view text) {
    std::array<int, 256> values{};
    values.fill(-1);
    for (int value = 0; value < 64; ++value) values.at(digits[value]) = value;
    std::vector<std::byte> bytes;
    bytes.reserve(text.size() / 4 * 3 + 2);
    unsigned held = 0;
    int bits = 0;
    for (const unsigned char digit : text) {
        if (values[digit] < 0) throw std::invalid_argument("stored data is not base 64");
        held = held << 6 | values[digit];
        if ((bits += 6) >= 8) bytes.push_back(static_cast<std::byte>(held >> (bits -= 8)));
    }
    return bytes;
}

}  // namespace gridlens
