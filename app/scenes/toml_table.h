#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "app/message/message.h"
#include "app/model/dim3.h"

namespace gridlens {

/// A table of a file that a teacher may have edited. Whatever is wrong with it is a Failure that
/// gives the file and the line. A key that is absent gives nothing, or an empty table.
class TomlTable {
public:
    /// Requires a `format` from 1 to `newestFormat`.
    static TomlTable parse(std::string_view text, const std::string& file, int newestFormat);

    bool has(std::string_view key) const;
    bool isTable(std::string_view key) const;
    std::vector<std::string> keys() const;
    /// A misspelt key would otherwise do nothing, and say nothing.
    void allowOnly(const std::vector<std::string_view>& known) const;

    /// A number is taken as it is written.
    std::optional<std::string> text(std::string_view key) const;
    std::string requiredText(std::string_view key) const;
    std::optional<std::string> choice(std::string_view key,
                                      std::span<const std::string_view> choices) const;
    std::optional<std::int64_t> count(std::string_view key) const;
    std::optional<bool> flag(std::string_view key) const;
    std::optional<Dim3> extent(std::string_view key) const;
    std::vector<double> numbers(std::string_view key) const;
    std::vector<std::string> texts(std::string_view key) const;
    TomlTable table(std::string_view key) const;
    std::vector<TomlTable> tables(std::string_view key) const;

    /// On the key's line, or the table's if it has no such key.
    [[noreturn]] void refuse(std::string_view key, const Message& why) const;

private:
    struct Place;
    explicit TomlTable(std::shared_ptr<const Place> place) : place_(std::move(place)) {}

    std::shared_ptr<const Place> place_;
};

/// As a TOML string, on several lines if it has several. Nothing unless it is UTF-8.
std::optional<std::string> quotedForToml(const std::string& text);

}  // namespace gridlens
