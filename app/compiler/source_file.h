#pragma once

#include <filesystem>

#include "app/compiler/diagnostics.h"

/// Source as people have it: saved on Windows, commented in GBK, or pasted from a web page.
namespace gridlens {

constexpr std::int64_t largestSource = 4 << 20;

/// Throws a Failure if the bytes are no source that a compiler could read: UTF-16, or too many.
void requireSourceText(std::string_view bytes, const std::filesystem::path& path);

/// What the compilers are given. The byte order mark is gone, lines end in '\n' and keep their
/// numbers, odd spaces in the code are plain ones, and GBK in a string is written as escapes.
/// Throws as requireSourceText does.
std::string cleanSource(std::string_view bytes, const std::filesystem::path& path);

/// Reads a file and cleans it.
std::string readSource(const std::filesystem::path& path);

struct PasteDamage {
    int line = 0;
    Message onLine;  ///< To show beside the line.
    Message inFile;  ///< The same, with the file and the line.
    bool isCertain = true;
};

/// What a word processor, a Chinese keyboard or a web page put into clean source, outside its
/// comments and strings, with the cure. It is worth showing only once the source fails to compile.
std::vector<PasteDamage> pasteDamage(std::string_view source, const std::string& file);

}  // namespace gridlens
