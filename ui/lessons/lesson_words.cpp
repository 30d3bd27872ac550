#include "ui/lessons/lesson_words.h"

#include <QRegularExpression>

#include "ui/startup/fonts.h"
#include "ui/words/sentences.h"
#include "ui/words/words.h"

namespace gridlens {

QString wordsOf(const FilledText& text) {
    return fromUtf8(text.in(translated(text.text).toStdString()));
}

QString wordsOf(const LessonVerdict& verdict) {
    const QString remark = verdict.remark ? wordsFor(*verdict.remark) : QString();
    return joinSentences({remark, wordsOf(verdict.reply)}).trimmed();
}

QString listingOf(const FilledText& code) {
    static const QRegularExpression blankEnds(QStringLiteral(R"(\A\s*\n|\s+\z)"));
    return wordsOf(code).remove(blankEnds);
}

QString recordingNote(const LessonStep& step) {
    QStringList gpus;
    for (const std::string& gpu : step.recordedOn) gpus << fromUtf8(gpu);
    if (gpus.isEmpty()) return {};
    return QCoreApplication::translate("Lessons", "Times recorded on %1, not measured here.")
        .arg(gpus.join(QStringLiteral(", ")));
}

QString richTextOf(const QString& words) {
    static const QRegularExpression term(R"(\*\*([^*]+)\*\*)");
    constexpr int longestUnbrokenCode = 26;
    const QStringList parts = words.trimmed().split(u'`');
    QString rich;
    for (qsizetype at = 0; at < parts.size(); ++at) {
        QString part = parts[at].toHtmlEscaped();
        const bool isCode = at % 2 == 1;
        if (isCode && at + 1 < parts.size()) {
            if (parts[at].size() <= longestUnbrokenCode)
                part.replace(u' ', QChar::Nbsp)
                    .replace(u'-', QStringLiteral("-\u2060"));  // A word joiner.
            rich += "<span style=\"font-family: '" + monospaceFont().family() + "'\">" + part +
                    "</span>";
        } else {
            rich += (isCode ? "`" : "") + part.replace(term, QStringLiteral("<b>\\1</b>"));
        }
    }
    static const QRegularExpression beforeUnit(QStringLiteral(R"((?<=\d) (?=[nµm]?s\b))"));
    return rich.replace(beforeUnit, QChar(QChar::Nbsp)).replace(u'\n', QStringLiteral("<br>"));
}

}  // namespace gridlens
