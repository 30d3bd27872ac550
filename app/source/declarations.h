#pragma once

#include "app/source/source_text.h"

namespace gridlens {

/// One declaration outside all functions and classes, as its tokens show it. No macro is expanded.
struct Declaration {
    enum class Kind : std::uint8_t {
        Kernel,
        HostFunction,
        /// A type, a constant, a variable or a `__device__` function, which a kernel may need.
        Definition,
        /// What has effect without being named: a using-directive, or a macro that defines things.
        Unnamed,
    };

    Kind kind = Kind::Definition;
    std::span<const SourceToken> tokens;
    std::vector<std::string> names;  ///< Those that it declares.

    // For a function.
    std::vector<std::span<const SourceToken>> parameters;
    bool hasBody = false;

    bool has(std::string_view token) const;
    bool isTemplate() const { return tokens.front().text == "template"; }
};

/// In the order of the file, those inside namespaces included. They point into `tokens`.
std::vector<Declaration> declarationsIn(std::span<const SourceToken> tokens);

}  // namespace gridlens
