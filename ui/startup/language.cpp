#include "ui/startup/language.h"

#include <QCoreApplication>
#include <QPointer>
#include <QSet>
#include <QTranslator>

#include <atomic>
#include <mutex>

namespace gridlens {

static std::size_t qHash(const Phrase& phrase, std::size_t seed) {
    return qHashMulti(seed, phrase.context, phrase.english);
}

namespace {

/// Stays installed whatever the language, to note what is asked of it. Any thread may ask.
class Interpreter : public QTranslator {
public:
    using QTranslator::QTranslator;

    Language language() const { return language_; }

    void setLanguage(Language language) {
        if (language == Language::Chinese) std::call_once(loaded_, [this] { loadChinese(); });
        language_ = language;
    }

    QList<Phrase> used() const {
        const std::scoped_lock lock(noting_);
        return used_.values();
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* english, const char* disambiguation,
                      int count) const override {
        {
            const std::scoped_lock lock(noting_);
            used_.insert({context, english});
        }
        if (language_ == Language::English) return {};
        const QString own = own_.translate(context, english, disambiguation, count);
        return own.isNull() ? qt_.translate(context, english, disambiguation, count) : own;
    }

private:
    void loadChinese() {
        // The build tree, an installation and the archive all have this layout.
        const QString folder =
            QCoreApplication::applicationDirPath() + "/../share/gridlens/translations";
        if (!own_.load("gridlens_zh_CN", folder) || !qt_.load("qtbase_zh_CN", folder))
            qWarning("The Chinese translation is missing from %s", qUtf8Printable(folder));
    }

    std::atomic<Language> language_ = Language::English;
    std::once_flag loaded_;
    QTranslator own_;
    QTranslator qt_;
    mutable std::mutex noting_;
    mutable QSet<Phrase> used_;
};

Interpreter& interpreter() {
    static QPointer<Interpreter> installed;  // It goes with the application.
    if (!installed) {
        installed = new Interpreter(QCoreApplication::instance());
        QCoreApplication::installTranslator(installed);
    }
    return *installed;
}

}  // namespace

QString idOf(Language language) {
    return language == Language::Chinese ? QStringLiteral("zh") : QStringLiteral("en");
}

std::optional<Language> languageCalled(const QString& id) {
    for (const Language language : {Language::English, Language::Chinese}) {
        if (id == idOf(language)) return language;
    }
    return std::nullopt;
}

Language languageOf(const QLocale& locale) {
    for (const QString& name : locale.uiLanguages()) {
        if (const auto language = languageCalled(name.section(u'-', 0, 0))) return *language;
    }
    return Language::English;
}

std::optional<Language>& requestedLanguage() {
    static std::optional<Language> requested;
    return requested;
}

void speak(Language language) {
    interpreter().setLanguage(language);
}

Language spokenLanguage() {
    return interpreter().language();
}

QString Phrase::spoken() const {
    return QCoreApplication::translate(context.constData(), english.constData());
}

QList<Phrase> phrasesUsed() {
    return interpreter().used();
}

}  // namespace gridlens
