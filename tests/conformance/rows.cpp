#include <cmath>

#include "tests/conformance/trial.h"
#include "tests/support/test_data.h"

namespace gridlens::conformance {
namespace {

std::vector<std::string> wordsOf(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

/// Every line that the alternatives give, as in `add.«s32,u32»`.
void expand(const std::string& line, char number, std::vector<std::string>& lines) {
    constexpr std::string_view opener = "«";
    constexpr std::string_view closer = "»";
    const auto open = line.find(opener);
    if (open == std::string::npos) return lines.push_back(line);
    const auto first = open + opener.size();
    const auto close = line.find(closer);
    for (const auto& choice : splitAt(line.substr(first, close - first), ',')) {
        std::string chosen = line.substr(0, open) + choice + line.substr(close + closer.size());
        for (std::size_t at = 0; (at = chosen.find({'$', number})) != std::string::npos;)
            chosen.replace(at, 2, choice);
        expand(chosen, static_cast<char>(number + 1), lines);
    }
}

Tolerance toleranceOf(const std::string& text) {
    Tolerance tolerance;
    const std::map<std::string, double*> fields{{"ulps", &tolerance.ulps},
                                                {"relative", &tolerance.relative},
                                                {"absolute", &tolerance.absolute},
                                                {"within", &tolerance.within}};
    const auto words = wordsOf(text);
    for (std::size_t at = 0; at < words.size(); at += 2) {
        const std::string& number = words.at(at + 1);
        *fields.at(words[at]) =
            number.starts_with("2^") ? std::exp2(std::stod(number.substr(2))) : std::stod(number);
    }
    return tolerance;
}

}  // namespace

std::vector<Row> readRows(const std::string& file) {
    std::vector<std::string> lines;
    for (const auto& line : splitAt(readText(folder / file), '\n')) {
        if (!line.empty() && !line.starts_with('#')) expand(line, '1', lines);
    }
    std::vector<Row> rows;
    for (const auto& line : lines) {
        const auto colon = line.find(" : ");
        const auto tilde = std::min(line.find(" ~ "), line.size());
        rows.push_back({wordsOf(line.substr(0, colon)), line.substr(colon + 3, tilde - colon - 3),
                        toleranceOf(line.substr(std::min(tilde + 3, line.size())))});
    }
    return rows;
}

ptx::Type storedType(const std::string& name) {
    ptx::Type type = ptx::typeNamed(name).value();
    type.bytes = type.kind == ptx::Type::Kind::Predicate ? 2 : std::max(2, type.bytes);
    return type;
}

}  // namespace gridlens::conformance
