#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridlens {

/// Without padding.
std::string toBase64(std::span<const std::byte> bytes);

/// Throws std::invalid_argument for any other text.
std::vector<std::byte> fromBase64(std::string_view text);

}  // namespace gridlens
