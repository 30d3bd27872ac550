#pragma once

#include <QLocale>

#include <optional>

namespace gridlens {

enum class Language : std::uint8_t { English, Chinese };

/// "en" or "zh".
QString idOf(Language language);
std::optional<Language> languageCalled(const QString& id);

/// The first of the locale's languages that the program has, or else English.
Language languageOf(const QLocale& locale);

/// What --language asked for, which overrides the system's language and the saved one.
std::optional<Language>& requestedLanguage();

/// Installs that language's translations, Qt's own included. Qt then sends every widget a
/// LanguageChange event. The application must exist.
void useLanguage(Language language);
Language currentLanguage();

}  // namespace gridlens
