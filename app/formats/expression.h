#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace gridlens {

using Variables = std::map<std::string, std::int64_t, std::less<>>;

/// Evaluates a manifest's expression: names and whole numbers joined by *, / and /^ (which
/// rounds up), from the left. The names are width, height, depth, blockDim.x and its kin, and the
/// integer parameters.
std::int64_t evaluate(std::string_view expression, const Variables& variables);

}  // namespace gridlens
