#pragma once

#include <QRegularExpression>

namespace gridlens {

/// A menu's text as a tool tip shows it. In Chinese the mnemonic stands apart, as in "放大(&I)".
inline QString withoutMnemonic(QString text) {
    static const QRegularExpression mnemonic(QStringLiteral(R"(\(&.\)|&)"));
    return text.remove(mnemonic);
}

/// A user's text for a menu, where an ampersand would mark a mnemonic.
inline QString literally(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

}  // namespace gridlens
