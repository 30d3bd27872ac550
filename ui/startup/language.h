#pragma once

#include <QList>
#include <QLocale>

#include <optional>

namespace gridlens {

enum class Language : std::uint8_t { English, Chinese };

/// "en" or "zh".
QString idOf(Language language);
std::optional<Language> languageCalled(const QString& id);

/// The first of the locale's languages that the program has, or else English.
Language languageOf(const QLocale& locale);

/// What --language asked for, which outranks the system's language and the remembered one.
std::optional<Language>& requestedLanguage();

/// Texts that are asked for from now on come in this language, Qt's own included. It needs the
/// application to exist.
void speak(Language language);
Language spokenLanguage();

/// A text as Qt Linguist knows it.
struct Phrase {
    QByteArray context;
    QByteArray english;

    QString spoken() const;
    bool operator==(const Phrase&) const = default;
};

/// Every text that was asked for since the first speak(), and so all that can be on show.
QList<Phrase> phrasesUsed();

}  // namespace gridlens
