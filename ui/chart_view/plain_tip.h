#pragma once

#include <QString>

namespace gridlens {

/// Escapes the text, since Qt shows a tool tip that looks like HTML as HTML.
inline QString asPlainTip(const QString& text, bool wrapped = false) {
    if (text.isEmpty()) return text;
    return QStringLiteral("<p style='white-space:%1'>%2</p>")
        .arg(QLatin1String(wrapped ? "pre-wrap" : "pre"), text.toHtmlEscaped());
}

}  // namespace gridlens
