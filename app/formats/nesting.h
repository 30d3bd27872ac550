#pragma once

#include <optional>
#include <string_view>

namespace gridlens {

/// The JSON and TOML libraries recurse on each level, so a very deep text would overflow the stack.
constexpr int deepestNesting = 32;

/// The line on which JSON or TOML first has more open brackets, or more dots in one key, than
/// `deepestNesting`. Call it before parsing.
std::optional<int> lineNestedTooDeep(std::string_view text);

}  // namespace gridlens
