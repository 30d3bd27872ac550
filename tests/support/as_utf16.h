#pragma once

#include <string>

namespace gridlens {

/// ASCII text as Notepad's "Unicode" saves it: UTF-16, low byte first, after a byte order mark.
inline std::string asUtf16(std::string_view ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : ascii) bytes.append({letter, '\0'});
    return bytes;
}

}  // namespace gridlens
