#include "app/message/message.h"

#include <fmt/format.h>

#include <array>

namespace gridlens {

std::string groupedDigits(std::int64_t number) {
    if (number < 100'000) return std::to_string(number);
    return fmt::format("{}", fmt::group_digits(number));
}

std::string byteCountText(std::int64_t bytes) {
    if (bytes < 1024) return fmt::format("{} bytes", bytes);
    constexpr std::array units{"KiB", "MiB", "GiB", "TiB"};
    double amount = static_cast<double>(bytes) / 1024;
    std::size_t unit = 0;
    for (; amount >= 1024 && unit + 1 < units.size(); ++unit) amount /= 1024;
    return fmt::format("{:.1f} {}", amount, units.at(unit));
}

bool Message::operator==(const Message&) const = default;

std::string MessageArgument::text() const {
    return std::visit(Overloaded{[](const std::string& plain) { return plain; },
                                 [](std::int64_t count) { return groupedDigits(count); },
                                 [](ByteCount size) { return byteCountText(size.bytes); },
                                 [](const Message& inner) { return spelledOut(inner); }},
                      value);
}

std::string spelledOut(const Message& description) {
    std::string text = description.id;
    for (const MessageArgument& argument : description.arguments) text += "|" + argument.text();
    return text;
}

}  // namespace gridlens
