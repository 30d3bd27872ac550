#pragma once

#include <QRegularExpression>

namespace gridlens {

/// A menu's text as a tool tip shows it. In Chinese the mnemonic stands apart, as in "放大(&I)".
inline QString withoutMnemonic(QString text) {
    static const QRegularExpression mnemonic(QStringLiteral(R"(\(&.\)|&)"));
    return text.remove(mnemonic);
}

}  // namespace gridlens
