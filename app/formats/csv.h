#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridlens {

struct CsvRow {
    int line = 0;
    std::vector<std::string> fields;
};

/// The lines that are not blank, split at tabs, semicolons, commas or spaces, whichever of those
/// comes first in this list and is in the text. Where commas do not split, they become decimal
/// points.
std::vector<CsvRow> csvRowsOf(std::string_view text);

/// Quoted as RFC 4180 asks. An apostrophe keeps a spreadsheet from running it as a formula.
inline std::string textCell(std::string text) {
    if (text.find_first_of("=+-@\t\r") == 0) text.insert(text.begin(), '\'');
    if (text.find_first_of(",;\"\r\n") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + "\"";
}

}  // namespace gridlens
