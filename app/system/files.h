#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace gridlens {

/// Throws a Failure that names the file and the cause.
std::string readFile(const std::filesystem::path& path);

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// As readFile, but a file with a UTF-16 byte order mark is converted to UTF-8, mark included.
/// Any other file keeps its bytes: no encoding is guessed.
std::string readMarkedText(const std::filesystem::path& path);

/// As readMarkedText, without the byte order mark.
std::string readTextFile(const std::filesystem::path& path);

/// Afterwards the file holds all of `bytes`, or just what it held before and a Failure is thrown.
void saveAtomically(const std::filesystem::path& path, std::string_view bytes);

/// Saves what readMarkedText gave, atomically. A file that is UTF-16 stays so.
void saveMarkedText(const std::filesystem::path& path, const std::string& text);

/// Throws what saveAtomically would, so that long work is not done for nothing.
void requireSavable(const std::filesystem::path& path);

/// "png" for Chart.PNG.
std::string extensionOf(const std::filesystem::path& path);

/// The folder that holds the running program.
std::filesystem::path programFolder();

}  // namespace gridlens
