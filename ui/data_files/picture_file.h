#pragma once

#include "app/model/buffer.h"

namespace gridlens {

constexpr std::int64_t mostPixels = 50'000'000;

/// Turned upright as its EXIF data says. Throws a Failure if it is damaged or past `mostPixels`.
LoadedCells readPictureFile(const std::string& bytes, const std::string& file);

/// `format` is a file's ending. Values are cut to the range from 0 to 255.
std::string writePictureFile(const Buffer& buffer, std::string_view cells,
                             const std::string& format);

}  // namespace gridlens
