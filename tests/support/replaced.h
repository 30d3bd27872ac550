#pragma once

#include <string>

namespace gridlens {

/// The text with its first `from` changed. Throws if it has none.
inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

}  // namespace gridlens
