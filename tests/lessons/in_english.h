#pragma once

#include "app/lessons/tutor.h"

namespace gridlens {

inline std::string inEnglish(const FilledText& text) {
    return text.in(text.text);
}

}  // namespace gridlens
