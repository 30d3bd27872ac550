#include "app/system/command_words.h"

#include <cctype>

#include "app/message/message.h"
#include "app/system/platform.h"

namespace gridlens {
namespace {

bool backslashEscapes(char next, char openQuote) {
    if (isWindows) return next == '"';  // There a backslash parts the folders of a path.
    return openQuote == 0 || (openQuote == '"' && (next == '"' || next == '\\'));
}

}  // namespace

std::vector<std::string> commandWords(std::string_view typed) {
    std::vector<std::string> words;
    bool inWord = false;
    char openQuote = 0;
    for (std::size_t at = 0; at < typed.size(); ++at) {
        const char letter = typed[at];
        if (openQuote == 0 && std::isspace(static_cast<unsigned char>(letter)) != 0) {
            inWord = false;
            continue;
        }
        if (!inWord) words.emplace_back();
        inWord = true;
        if (letter == '\\' && at + 1 < typed.size() && backslashEscapes(typed[at + 1], openQuote)) {
            words.back() += typed[++at];
        } else if (openQuote == 0 && (letter == '"' || letter == '\'')) {
            openQuote = letter;
        } else if (openQuote != 0 && letter == openQuote) {
            openQuote = 0;
        } else {
            words.back() += letter;
        }
    }
    if (openQuote != 0) {
        throw Failure(message("command.open-quote", std::string(1, openQuote), typed));
    }
    return words;
}

}  // namespace gridlens
