#include "ui/lessons/lesson_words.h"

#include <QRegularExpression>

#include "ui/startup/fonts.h"
#include "ui/words/words.h"

namespace gridlens {

QString wordsOf(const FilledText& text) {
    return fromUtf8(text.in(translated(text.text).toStdString()));
}

QString wordsOf(const LessonVerdict& verdict) {
    const QString remark = verdict.remark ? wordsFor(*verdict.remark) : QString();
    return (remark + " " + wordsOf(verdict.reply)).trimmed();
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
    const QStringList parts = words.trimmed().toHtmlEscaped().split(u'`');
    QString rich;
    for (qsizetype at = 0; at < parts.size(); ++at) {
        QString part = parts[at];
        const bool isCode = at % 2 == 1;
        if (isCode && at + 1 < parts.size()) {
            rich += "<span style=\"font-family: '" + monospaceFont().family() + "'\">" + part +
                    "</span>";
        } else {
            rich += (isCode ? "`" : "") + part.replace(term, QStringLiteral("<b>\\1</b>"));
        }
    }
    return rich.replace(u'\n', QStringLiteral("<br>"));
}

}  // namespace gridlens
