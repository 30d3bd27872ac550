#pragma once

#include <QCoreApplication>

#include "ui/words/words.h"

namespace gridlens {

/// "96 bytes" or "1.5 MiB", in the user's language.
inline QString bytesText(std::int64_t bytes) {
    return bytes < 1024 ? QCoreApplication::translate("Bytes", "%1 bytes").arg(bytes)
                        : fromUtf8(byteCountText(bytes));
}

}  // namespace gridlens
