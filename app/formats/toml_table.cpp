#include "app/formats/toml_table.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <fmt/ranges.h>
#include <algorithm>
#include <cmath>
#include <functional>

#include "app/formats/base64.h"
#include "app/formats/nesting.h"

namespace gridlens {

struct TomlTable::Place {
    std::shared_ptr<const toml::table> root;
    const toml::table* table;
    std::string file;

    /// Null if it is absent.
    template <class Fits>
    const toml::node* find(const TomlTable& owner, std::string_view key, Fits fits,
                           const Message& otherwise) const {
        const toml::node* node = table->get(key);
        if (node != nullptr && !fits(*node)) owner.refuse(key, otherwise);
        return node;
    }

    template <class Fits>
    const toml::array& findList(const TomlTable& owner, std::string_view key, Fits fits,
                                const Message& otherwise) const {
        static const toml::array none;
        const auto allFit = [&](const toml::node& list) {
            return list.is_array() &&
                   std::all_of(list.as_array()->begin(), list.as_array()->end(), fits);
        };
        const toml::node* node = find(owner, key, allFit, otherwise);
        return node != nullptr ? *node->as_array() : none;
    }
};

namespace {

Message onLine(const std::string& file, int line, const Message& description) {
    return message("file.on-line", file, line, description);
}

/// The library has no error codes, so the two causes that deserve advice are found in its words.
Message causeOf(const toml::parse_error& error) {
    const std::string_view words = error.description();
    const auto says = [words](std::string_view part) { return words.find(part) != words.npos; };
    if (says("utf-8")) return message("file.not-utf-8");
    if (says("\\u00A0") || says("\\u3000")) return message("toml.odd-space");
    return message("toml.damaged", words);
}

bool isText(const toml::node& node) {
    return node.is_string() || node.is_number();
}

bool isFinite(const toml::node& node) {
    return node.is_number() && std::isfinite(node.value_or(0.0));
}

std::string textOf(const toml::node& node) {
    if (node.is_integer()) return std::to_string(node.value_or(std::int64_t{0}));
    return node.is_string() ? node.value_or(std::string()) : fmt::format("{}", node.value_or(0.0));
}

bool readsBackAs(const std::string& quoted, const std::string& text) {
    try {
        return toml::parse("text = " + quoted)["text"].value<std::string>() == text;
    } catch (const toml::parse_error&) {
        return false;
    }
}

}  // namespace

TomlTable TomlTable::parse(std::string_view text, const std::string& file) {
    if (const auto line = lineNestedTooDeep(text))
        throw Failure(onLine(file, *line, message("file.too-deep", deepestNesting)));
    try {
        const auto root = std::make_shared<const toml::table>(toml::parse(text));
        return TomlTable(std::make_shared<Place>(Place{root, root.get(), file}));
    } catch (const toml::parse_error& error) {
        throw Failure(onLine(file, static_cast<int>(error.source().begin.line), causeOf(error)));
    }
}

TomlTable TomlTable::parse(std::string_view text, const std::string& file, int newestFormat) {
    TomlTable whole = parse(text, file);
    const std::int64_t format = whole.count("format").value_or(0);
    if (format < 1) whole.refuse("format", message("toml.no-format"));
    if (format > newestFormat) whole.refuse("format", message("toml.newer", format, newestFormat));
    return whole;
}

void TomlTable::refuse(std::string_view key, const Message& why) const {
    const toml::node* node = place_->table->get(key);
    const auto line =
        static_cast<int>((node != nullptr ? node : place_->table)->source().begin.line);
    throw Failure(onLine(place_->file, std::max(line, 1), why));
}

const std::string& TomlTable::file() const {
    return place_->file;
}

bool TomlTable::has(std::string_view key) const {
    return place_->table->contains(key);
}

bool TomlTable::isTable(std::string_view key) const {
    return (*place_->table)[key].is_table();
}

std::vector<std::string> TomlTable::keys() const {
    std::vector<std::string> all;
    for (const auto& [key, node] : *place_->table) all.emplace_back(key.str());
    return all;
}

void TomlTable::allowOnly(const std::vector<std::string_view>& known) const {
    for (const std::string& key : keys()) {
        if (std::ranges::count(known, key) == 0)
            refuse(key,
                   message("toml.unknown-key", key, fmt::format("{}", fmt::join(known, ", "))));
    }
}

std::optional<std::string> TomlTable::text(std::string_view key) const {
    const toml::node* node = place_->find(*this, key, isText, message("toml.not-text", key));
    return node != nullptr ? std::optional(textOf(*node)) : std::nullopt;
}

std::optional<std::string> TomlTable::textOrBase64(const std::string& key) const {
    const auto coded = text(key + "_base64");
    try {
        if (!coded) return text(key);
        const auto bytes = fromBase64(*coded);
        return std::string(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    } catch (const std::invalid_argument&) {
        refuse(key + "_base64", message("toml.not-base64", key + "_base64"));
    }
}

std::string TomlTable::requiredText(std::string_view key) const {
    const auto found = text(key);
    if (!found) refuse(key, message("toml.missing", key));
    return *found;
}

std::optional<std::string> TomlTable::choice(std::string_view key,
                                             std::span<const std::string_view> choices) const {
    auto chosen = text(key);
    if (chosen && std::ranges::count(choices, *chosen) == 0)
        refuse(key, message("toml.not-a-choice", key, *chosen,
                            fmt::format("{}", fmt::join(choices, ", "))));
    return chosen;
}

std::optional<std::int64_t> TomlTable::count(std::string_view key) const {
    const auto isCount = [](const toml::node& node) {
        return node.is_integer() && node.value_or(std::int64_t{0}) >= 0;
    };
    const toml::node* node = place_->find(*this, key, isCount, message("toml.not-a-count", key));
    return node != nullptr ? node->value<std::int64_t>() : std::nullopt;
}

std::optional<bool> TomlTable::flag(std::string_view key) const {
    const toml::node* node = place_->find(*this, key, std::mem_fn(&toml::node::is_boolean),
                                          message("toml.not-a-flag", key));
    return node != nullptr ? node->value<bool>() : std::nullopt;
}

std::optional<double> TomlTable::number(std::string_view key) const {
    const toml::node* node = place_->find(*this, key, isFinite, message("toml.not-a-number", key));
    return node != nullptr ? node->value<double>() : std::nullopt;
}

std::vector<double> TomlTable::numbers(std::string_view key) const {
    std::vector<double> all;
    for (const toml::node& item :
         place_->findList(*this, key, isFinite, message("toml.not-numbers", key)))
        all.push_back(item.value_or(0.0));
    return all;
}

std::vector<std::string> TomlTable::texts(std::string_view key) const {
    std::vector<std::string> all;
    for (const toml::node& item :
         place_->findList(*this, key, isText, message("toml.not-texts", key)))
        all.push_back(textOf(item));
    return all;
}

TomlTable TomlTable::table(std::string_view key) const {
    static const toml::table none;
    const toml::node* node = place_->find(*this, key, std::mem_fn(&toml::node::is_table),
                                          message("toml.not-a-table", key));
    return TomlTable(std::make_shared<Place>(
        Place{place_->root, node != nullptr ? node->as_table() : &none, place_->file}));
}

std::vector<TomlTable> TomlTable::tables(std::string_view key) const {
    std::vector<TomlTable> all;
    for (const toml::node& item : place_->findList(*this, key, std::mem_fn(&toml::node::is_table),
                                                   message("toml.not-tables", key)))
        all.push_back(
            TomlTable(std::make_shared<Place>(Place{place_->root, item.as_table(), place_->file})));
    return all;
}

std::optional<std::string> quotedForToml(const std::string& text) {
    const std::string literal = "'''\n" + text + "'''";
    if (text.find('\n') != std::string::npos && readsBackAs(literal, text)) return literal;
    std::string escaped = "\"";
    for (const unsigned char byte : text) {
        if (byte == '"' || byte == '\\') escaped += '\\';
        escaped += byte < ' ' || byte == 127 ? fmt::format("\\u{:04x}", byte)
                                             : std::string(1, static_cast<char>(byte));
    }
    escaped += '"';
    return readsBackAs(escaped, text) ? std::optional(escaped) : std::nullopt;
}

}  // namespace gridlens
