#include "ui/cli/language_option.h"

#include "ui/cli/commands.h"
#include "ui/cli/offscreen.h"
#include "ui/startup/language.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

constexpr const char* name = "--language";

/// The window starts an application of its own.
bool staysInTerminal(const std::string& firstWord) {
    return firstWord == "--help" || firstWord == "-h" ||
           std::ranges::count(allCommands(), firstWord, &Command::name) > 0;
}

}  // namespace

Option LanguageOption::help() {
    return {name, Cli::tr("The language of texts and pictures"), "en|zh"};
}

int LanguageOption::takeFrom(int argc, char** argv) {
    const std::string joined = std::string(name) + "=";
    Arguments typed;
    int kept = 1;
    bool handedOn = false;
    for (int at = 1; at < argc; ++at) {
        const std::string word = argv[at];
        handedOn = handedOn || word == "--";
        if (!handedOn && word == name)
            typed.given[name] = {++at < argc ? argv[at] : ""};
        else if (!handedOn && word.starts_with(joined))
            typed.given[name] = {word.substr(joined.size())};
        else
            argv[kept++] = argv[at];
    }
    if (!typed.has(name)) return kept;

    requestedLanguage() = languageCalled(fromUtf8(typed.choice(name, {"en", "zh"})));
    if (requestedLanguage() == Language::Chinese && kept > 1 && staysInTerminal(argv[1])) {
        application_ = startOffscreen();
        speak(Language::Chinese);
    }
    return kept;
}

}  // namespace gridlens
