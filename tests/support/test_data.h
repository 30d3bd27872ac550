#pragma once

#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

namespace gridlens {

inline std::string readText(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    file.exceptions(std::ios::failbit);
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

inline std::string testData(const std::string& name) {
    return readText(std::filesystem::path(GRIDLENS_SOURCE_DIR) / "tests" / "data" / name);
}

inline std::vector<std::string> splitAt(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

/// The rows of a tab-separated file under tests/data, by column name.
inline std::vector<std::map<std::string, std::string>> testTable(const std::string& name) {
    const auto lines = splitAt(testData(name), '\n');
    const auto columns = splitAt(lines.at(0), '\t');
    std::vector<std::map<std::string, std::string>> rows(lines.size() - 1);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const auto values = splitAt(lines[row + 1], '\t');
        for (std::size_t i = 0; i < columns.size(); ++i) rows[row][columns[i]] = values.at(i);
    }
    return rows;
}

}  // namespace gridlens
