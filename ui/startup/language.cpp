#include "ui/startup/language.h"

#include <QCoreApplication>
#include <QTranslator>

namespace gridlens {
namespace {

Language languageInUse = Language::English;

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

void useLanguage(Language language) {
    static QTranslator own;
    static QTranslator qts;
    languageInUse = language;
    // The build tree, an installation and the archive all have this layout.
    const QString folder =
        QCoreApplication::applicationDirPath() + "/../share/gridlens/translations";
    for (const auto& [translator, file] :
         {std::pair(&qts, "qtbase_zh_CN"), {&own, "gridlens_zh_CN"}}) {
        QCoreApplication::removeTranslator(translator);
        if (language == Language::English) continue;
        if (!translator->load(file, folder))
            qWarning("%s is missing from %s", file, qUtf8Printable(folder));
        QCoreApplication::installTranslator(translator);
    }
}

Language currentLanguage() {
    return languageInUse;
}

}  // namespace gridlens
