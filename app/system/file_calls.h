#pragma once

#include <filesystem>
#include <optional>

#include "app/system/descriptor.h"

namespace gridlens {

// What files.cpp and temporary_folder.cpp need from each system. After a failure, errno has the
// cause.

Descriptor openToRead(const std::filesystem::path& file);
/// Fails if the file exists.
Descriptor createFile(const std::filesystem::path& file);
bool isWritable(const std::filesystem::path& file);
bool flushToDisk(const Descriptor& file);

enum class Encoding : std::uint8_t { Utf8, Utf16Little, Utf16Big };

/// Between UTF-8 and UTF-16. Nothing if the bytes are not valid in the encoding `from`.
std::optional<std::string> reencoded(std::string bytes, Encoding from, Encoding to);

std::filesystem::path systemTemporaryFolder();
/// A new folder that only this user can read. Empty on a failure.
std::filesystem::path createPrivateFolder(const std::filesystem::path& parent);
/// Takes that much of the disk for a moment. Returns 0, or an errno.
int tryToFill(const std::filesystem::path& folder, std::int64_t bytes);

}  // namespace gridlens
