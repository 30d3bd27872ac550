#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "app/message/message.h"

namespace gridlens {

/// A table in a TOML file. Any error in it is thrown as a Failure that gives the file and the line.
/// A key that is absent reads as nothing, or as an empty list or table.
class TomlTable {
public:
    static TomlTable parse(std::string_view text, const std::string& file);
    /// Also requires a `format` from 1 to `newestFormat`.
    static TomlTable parse(std::string_view text, const std::string& file, int newestFormat);

    /// As it was given to parse.
    const std::string& file() const;

    bool has(std::string_view key) const;
    bool isTable(std::string_view key) const;
    std::vector<std::string> keys() const;
    /// Refuses any other key, so that a misspelt one is not silently ignored.
    void allowOnly(const std::vector<std::string_view>& known) const;

    /// A number is accepted too, and turned into text.
    std::optional<std::string> text(std::string_view key) const;
    /// The text of `key`, or the bytes of `key_base64`, which holds text that is not UTF-8.
    std::optional<std::string> textOrBase64(const std::string& key) const;
    std::string requiredText(std::string_view key) const;
    std::optional<std::string> choice(std::string_view key,
                                      std::span<const std::string_view> choices) const;
    std::optional<std::int64_t> count(std::string_view key) const;
    std::optional<bool> flag(std::string_view key) const;
    std::optional<double> number(std::string_view key) const;
    std::vector<double> numbers(std::string_view key) const;
    std::vector<std::string> texts(std::string_view key) const;
    TomlTable table(std::string_view key) const;
    std::vector<TomlTable> tables(std::string_view key) const;

    /// Calls `work`. A Failure of it gets the key's line, unless the machine is at fault.
    auto blaming(std::string_view key, const auto& work) const {
        try {
            return work();
        } catch (const Failure& failure) {
            if (failure.blame() == Blame::Machine) throw;
            refuse(key, failure.reason());
        }
    }

    /// The key's text as `parser(text, key)` reads it.
    auto parsed(std::string_view key, const auto& parser) const {
        const auto typed = text(key);
        return blaming(key,
                       [&] { return typed ? std::optional(parser(*typed, key)) : std::nullopt; });
    }

    /// Throws a Failure with the key's line, or the table's if it has no such key.
    [[noreturn]] void refuse(std::string_view key, const Message& why) const;

private:
    struct Place;
    explicit TomlTable(std::shared_ptr<const Place> place) : place_(std::move(place)) {}

    std::shared_ptr<const Place> place_;
};

/// As a TOML string, on several lines if it has several. Nothing unless it is UTF-8.
std::optional<std::string> quotedForToml(const std::string& text);

}  // namespace gridlens
