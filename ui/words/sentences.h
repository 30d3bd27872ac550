#pragma once

#include <QStringList>

namespace gridlens {

/// One after another. A Chinese stop or colon has its own space built in.
inline QString joinSentences(const QStringList& sentences) {
    QString joined;
    for (const QString& sentence : sentences) {
        if (sentence.isEmpty()) continue;
        if (!joined.isEmpty() && !QStringView(u"。！？：；").contains(joined.back()))
            joined += u' ';
        joined += sentence;
    }
    return joined;
}

}  // namespace gridlens
