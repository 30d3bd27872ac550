#pragma once

#include <QString>

namespace gridlens {

/// A tool tip takes whatever looks like markup for markup.
inline QString asPlainTip(const QString& text, bool wrapped = false) {
    if (text.isEmpty()) return text;
    return QStringLiteral("<p style='white-space:%1'>%2</p>")
        .arg(QLatin1String(wrapped ? "pre-wrap" : "pre"), text.toHtmlEscaped());
}

}  // namespace gridlens
