#include "app/compiler/source_file.h"

#include <algorithm>
#include <locale>

#include "app/system/files.h"

namespace gridlens {
namespace {

using namespace std::literals;

constexpr std::array oddSpaces{"\u00a0"sv, "\u2002"sv, "\u2003"sv,
                               "\u2009"sv, "\u202f"sv, "\u3000"sv};
constexpr std::array invisibles{"\u200b"sv, "\u2060"sv, "\ufeff"sv};

struct Lookalike {
    std::string_view found;
    std::string_view meant;
};

constexpr auto lookalikes = std::to_array<Lookalike>({
    {"“", "\""},   {"”", "\""},    {"‘", "'"},       {"’", "'"},      {"–", "-"},  {"—", "--"},
    {"−", "-"},    {"×", "*"},     {"∗", "*"},       {"≤", "<="},     {"≥", ">="}, {"≠", "!="},
    {"«", "<<"},   {"»", ">>"},    {"；", ";"},      {"，", ","},     {"（", "("}, {"）", ")"},
    {"｛", "{"},   {"｝", "}"},    {"【", "["},      {"】", "]"},     {"［", "["}, {"］", "]"},
    {"：", ":"},   {"。", "."},    {"＝", "="},      {"！", "!"},     {"？", "?"}, {"《", "<"},
    {"》", ">"},   {"＜", "<"},    {"＞", ">"},      {"ﬂ", "fl"},     {"ﬁ", "fi"}, {"&lt;", "<"},
    {"&gt;", ">"}, {"&amp;", "&"}, {"&quot;", "\""}, {"&nbsp;", " "},
});

bool isAscii(char byte) {
    return static_cast<unsigned char>(byte) < 128;
}

std::size_t lengthOfAny(std::string_view text, std::span<const std::string_view> starts) {
    const auto found =
        std::ranges::find_if(starts, [text](auto each) { return text.starts_with(each); });
    return found == starts.end() ? 0 : found->size();
}

/// The length of the comment or literal that the text starts with, or 0. A literal that is never
/// closed ends with its line.
std::size_t lengthOfCommentOrLiteral(std::string_view text) {
    const auto through = [text](std::string_view end, std::size_t from) {
        const std::size_t at = text.find(end, from);
        return at == std::string_view::npos ? text.size() : at + end.size();
    };
    if (text.starts_with("//")) return through("\n", 2);
    if (text.starts_with("/*")) return through("*/", 2);
    if (text.front() != '"' && text.front() != '\'') return 0;
    std::size_t at = 1;
    while (at < text.size() && text[at] != text.front() && text[at] != '\n')
        at += text[at] == '\\' ? 2 : 1;
    return std::min(at + 1, text.size());
}

bool isUtf8(std::string_view bytes) {
    const auto& utf8 =
        std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
    const auto* start = reinterpret_cast<const char8_t*>(bytes.data());
    std::mbstate_t state{};
    return utf8.length(state, start, start + bytes.size(), bytes.size()) == std::ssize(bytes);
}

/// Whether a quote after this text opens a string in which an escape such as \304 stands for a
/// byte. It does not in a raw string, a wide string or an #include.
bool takesByteEscapes(std::string_view before) {
    std::string_view line = before.substr(before.rfind('\n') + 1);
    line = line.substr(0, line.find_last_not_of(" \t") + 1);
    return !line.ends_with("include") &&
           (before.empty() || "RLuU"sv.find(before.back()) == std::string_view::npos);
}

/// Moves the string literal at the start of `rest` to `text`, with its GBK bytes as escapes. The
/// compilers read UTF-8, and would refuse those bytes or turn them into question marks.
void moveGbkString(std::string_view& rest, std::string& text) {
    std::size_t at = 1;
    const auto escapeByte = [&] {
        const auto byte = static_cast<unsigned char>(rest[at++]);
        text += '\\';
        for (const int shift : {6, 3, 0}) text += static_cast<char>('0' + (byte >> shift & 7));
    };
    text += '"';
    while (at < rest.size() && rest[at] != '"' && rest[at] != '\n') {
        if (isAscii(rest[at])) {
            const std::size_t length = rest[at] == '\\' ? 2 : 1;
            text += rest.substr(at, length);
            at += length;
        } else {
            escapeByte();
            // A character's second byte is 0x40 or more, and can look like a backslash.
            if (at < rest.size() && static_cast<unsigned char>(rest[at]) >= 0x40) escapeByte();
        }
    }
    if (at < rest.size()) text += rest[at++];
    rest.remove_prefix(std::min(at, rest.size()));
}

std::string withPlainLineEnds(std::string_view bytes) {
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        if (bytes.substr(at).starts_with("\r\n")) continue;
        text += bytes[at] == '\r' ? '\n' : bytes[at];
        // Half of a GBK character can be a backslash, which would make a comment of the next line.
        if (text.ends_with("\\\n") && text.size() > 2 && !isAscii(text[text.size() - 3]))
            text[text.size() - 2] = ' ';
    }
    return text;
}

/// Whether it has a listing's "12 " or "12. " at the start of each of three lines in a row.
bool hasLineNumbers(std::string_view source) {
    int inARow = 0;
    long last = -1;
    for (std::size_t at = 0; at < source.size() && inARow < 3; at = source.find('\n', at) + 1) {
        const std::string start(
            source.substr(at, std::min<std::size_t>(8, source.find('\n', at) - at)));
        const long number = std::strtol(start.c_str(), nullptr, 10);
        inARow = number == last + 1 && start.find(',') == std::string::npos ? inARow + 1 : 1;
        last = number > 0 ? number : -2;
        if (source.find('\n', at) == std::string_view::npos) break;
    }
    return inARow == 3;
}

}  // namespace

void requireSourceText(std::string_view bytes, const std::filesystem::path& path) {
    if (std::ssize(bytes) > largestSource)
        throw Failure(message("file.too-large", path.string(), ByteCount{largestSource}));
    if (bytes.find('\0') != std::string::npos)
        throw Failure(message("compiler.not-text", path.string()));
}

std::string cleanSource(std::string_view bytes, const std::filesystem::path& path) {
    requireSourceText(bytes, path);
    const std::string lines = withPlainLineEnds(bytes);
    std::string text;
    for (std::string_view rest = lines; !rest.empty();) {
        if (rest.front() == '"' && !isUtf8(rest.substr(0, lengthOfCommentOrLiteral(rest))) &&
            takesByteEscapes(text)) {
            moveGbkString(rest, text);
            continue;
        }
        const std::size_t space = lengthOfAny(rest, oddSpaces);
        const std::size_t dropped = space + lengthOfAny(rest, invisibles);
        const std::size_t kept =
            dropped > 0 ? 0 : std::max<std::size_t>(1, lengthOfCommentOrLiteral(rest));
        text += space > 0 ? " " : rest.substr(0, kept);
        rest.remove_prefix(dropped + kept);
    }
    std::ranges::replace(text, '\xFF', '?');  // NVRTC takes that byte for the end of the file.
    return text;
}

std::string readSource(const std::filesystem::path& path) {
    return cleanSource(readTextFile(path), path);
}

std::vector<PasteDamage> pasteDamage(std::string_view source, const std::string& file) {
    std::vector<PasteDamage> found;
    if (hasLineNumbers(source))
        return {{1, message("source.line-numbers"), message("compiler.line-numbers", file)}};
    int line = 1;
    for (std::string_view rest = source; !rest.empty();) {
        const auto* like = std::ranges::find_if(
            lookalikes, [rest](const Lookalike& each) { return rest.starts_with(each.found); });
        const bool newLine = found.empty() || found.back().line != line;
        if (newLine && like != lookalikes.end()) {
            found.push_back({line, message("source.lookalike", like->found, like->meant),
                             message("compiler.lookalike", file, line, like->found, like->meant)});
        } else if (newLine && !isAscii(rest.front())) {
            found.push_back({line, message("source.not-ascii"),
                             message("compiler.not-ascii", file, line), false});
        }
        const auto passed =
            rest.substr(0, std::max<std::size_t>(1, lengthOfCommentOrLiteral(rest)));
        line += static_cast<int>(std::ranges::count(passed, '\n'));
        rest.remove_prefix(passed.size());
    }
    return found;
}

}  // namespace gridlens
