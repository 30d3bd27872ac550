#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gridlens {

/// Included before every source.
extern const std::string_view programPrelude;

/// Something that tutorials use and CUDA has dropped. The prelude brings it back when `macro` is
/// defined.
struct Retired {
    std::string_view word;
    std::string_view macro;
};

std::span<const Retired> retiredWords();

/// The files of resources/headers, by name. Each stands in for one that the toolkit may lack.
std::vector<std::pair<std::string_view, std::string_view>> libraryHeaders();

/// What stands in for a book's or a template's header that was not copied, by its file name.
std::optional<std::string> standInFor(std::string_view fileName);

}  // namespace gridlens
