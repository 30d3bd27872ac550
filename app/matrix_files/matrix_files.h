#pragma once

#include "app/model/buffer.h"

/// Matrices as CSV and as NumPy's .npy. A reader throws a Failure that names `file` and the cause.
namespace gridlens {

/// A row a line, with commas, semicolons, tabs or spaces between the numbers. Lines of headings
/// before the first number are skipped, and so is a first column of labels.
LoadedCells readCsv(std::string_view text, const std::string& file);
std::string writeCsv(const Buffer& buffer, std::string_view cells);

LoadedCells readNpy(std::string_view bytes, const std::string& file);
std::string writeNpy(const Buffer& buffer, std::string_view cells);

}  // namespace gridlens
