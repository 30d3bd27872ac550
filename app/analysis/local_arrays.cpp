#include "app/analysis/local_arrays.h"

#include <algorithm>
#include <set>

#include "app/analysis/source_text.h"

namespace gridlens {
namespace {

struct LocalArray {
    std::string name;
    std::int64_t offset = 0;
    std::int64_t cellBytes = 0;
    std::vector<std::int64_t> extents;  ///< Outermost first.

    /// Rounds down, so that only the outermost index is ever out of range.
    std::string cellAt(std::int64_t byte) const {
        const auto divide = [](std::int64_t a, std::int64_t b) { return a / b - (a % b < 0); };
        std::int64_t index = divide(byte, cellBytes);
        std::string inner;
        for (std::size_t axis = extents.size() - 1; axis > 0; --axis) {
            const std::int64_t outer = divide(index, extents[axis]);
            inner.insert(0, "[" + std::to_string(index - outer * extents[axis]) + "]");
            index = outer;
        }
        return name + "[" + std::to_string(index) + "]" + inner;
    }

    std::int64_t bytes() const {
        std::int64_t all = cellBytes;
        for (const std::int64_t extent : extents) all = saturatingProduct(all, extent);
        return all;
    }
};

std::optional<LocalArray> arrayOf(const ptx::SourceVariable& variable, const sim::Region& region) {
    const auto home = std::ranges::find(variable.homes, region.name, &ptx::Home::symbol);
    if (home == variable.homes.end()) return std::nullopt;
    LocalArray array{variable.name, home->offset};
    const ptx::SourceType* type = &variable.type;
    for (; type->kind == ptx::SourceType::Kind::Array; type = type->parts.data())
        array.extents.insert(array.extents.end(), type->extents.begin(), type->extents.end());
    array.cellBytes = type->bytes;
    return !array.extents.empty() && array.bytes() > 0 ? std::optional(array) : std::nullopt;
}

std::set<std::string> wordsOnLine(const std::string& source, int line) {
    std::set<std::string> words;
    for (const SourceToken& token : tokenise(source)) {
        if (token.line == line) words.insert(token.text);
    }
    return words;
}

}  // namespace

std::optional<LocalOverrun> localOverrunAt(const Stage& stage, const sim::Region& region,
                                           std::int64_t offset, int line) {
    std::vector<LocalArray> arrays;
    for (const auto& [name, function] : stage.debugInfo().functions) {
        for (const ptx::SourceVariable& variable : function.variables) {
            if (auto array = arrayOf(variable, region)) arrays.push_back(std::move(*array));
        }
    }
    if (arrays.size() > 1) {
        const auto words = wordsOnLine(stage.launch().kernel().source, line);
        std::erase_if(arrays, [&](const LocalArray& array) { return !words.contains(array.name); });
    }
    if (arrays.size() != 1) return std::nullopt;
    const LocalArray& array = arrays.front();
    return LocalOverrun{array.cellAt(offset - array.offset), array.cellAt(0),
                        array.cellAt(array.bytes() - 1)};
}

}  // namespace gridlens
