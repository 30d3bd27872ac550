#pragma once

#include <QFont>

namespace gridlens {

/// The same font, which stays at its size when the application's grows.
inline QFont atFixedSize(QFont font) {
    font.setPointSizeF(font.pointSizeF());  // Only a size that is set is not inherited.
    return font;
}

}  // namespace gridlens
