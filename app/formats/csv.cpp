#include "app/formats/csv.h"

namespace gridlens {
namespace {

/// A space stands for any run of spaces.
char separatorOf(std::string_view text) {
    for (const char separator : {'\t', ';', ','}) {
        if (text.find(separator) != std::string_view::npos) return separator;
    }
    return ' ';
}

std::vector<std::string> fieldsOf(std::string_view line, char separator) {
    std::vector<std::string> fields(1);
    bool isQuoted = false;
    for (const char letter : line) {
        std::string& field = fields.back();
        if (letter == '"') {
            isQuoted = !isQuoted;
        } else if (letter == separator && !isQuoted) {
            if (separator != ' ' || !field.empty()) fields.emplace_back();
        } else if (letter != ' ' || !field.empty()) {
            // Where commas do not separate the cells, they are decimal commas.
            field += letter == ',' && separator != ',' ? '.' : letter;
        }
    }
    for (std::string& field : fields) field.erase(field.find_last_not_of(' ') + 1);
    while (!fields.empty() && fields.back().empty()) fields.pop_back();
    return fields;
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    return line;
}

}  // namespace

std::vector<CsvRow> csvRowsOf(std::string_view text) {
    const char separator = separatorOf(text);
    std::vector<CsvRow> rows;
    for (int line = 1; !text.empty(); ++line) {
        auto fields = fieldsOf(takeLine(text), separator);
        if (!fields.empty()) rows.push_back({line, std::move(fields)});
    }
    return rows;
}

}  // namespace gridlens
