#pragma once

#include <string>

namespace gridlens {

/// Quoted as RFC 4180 asks. An apostrophe keeps a spreadsheet from running it as a formula.
inline std::string textCell(std::string text) {
    if (text.find_first_of("=+-@\t\r") == 0) text.insert(text.begin(), '\'');
    if (text.find_first_of(",;\"\r\n") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + "\"";
}

}  // namespace gridlens
