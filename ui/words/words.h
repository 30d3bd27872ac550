#pragma once

#include <QString>

#include "app/message/message.h"

namespace gridlens {

/// The message in the user's language. An argument is put in as it is, whatever it contains.
QString wordsFor(const Message& description);

/// A text of the built-in kernels, mistakes, lessons or puzzles, in the user's language. Any other
/// text comes back as it is.
QString translated(const std::string& text);

bool hasWording(std::string_view id);

inline QString fromUtf8(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

}  // namespace gridlens
