#include "app/ptx/declarations.h"

#include <bit>
#include <charconv>

namespace gridlens::ptx {
namespace {

constexpr std::int64_t largestVariable = std::int64_t{1} << 40;

void appendValue(Lexer& lexer, int bytes, Data& data) {
    std::int64_t value = 0;
    if (lexer.peek().kind == Token::Kind::Word) {
        const bool wrapped = lexer.accept("generic") && lexer.accept("(");
        Relocation relocation{std::string(lexer.word())};
        if (wrapped) lexer.expect(")");
        if (lexer.accept("+")) relocation.addend = lexer.integer();
        value = relocation.addend;
        data.relocations[data.bytes.size()] = relocation;
    } else {
        value = readLiteral(lexer).value;
    }
    for (int i = 0; i < bytes; ++i)
        data.bytes.push_back(static_cast<std::uint8_t>(value >> (8 * i)));
}

Data readInitialiser(Lexer& lexer, int bytes) {
    Data data;
    int depth = 0;
    do {
        while (lexer.accept("{")) ++depth;
        appendValue(lexer, bytes, data);
        while (depth > 0 && lexer.accept("}")) --depth;
    } while (depth > 0 && lexer.accept(","));
    if (depth > 0) lexer.fail();
    return data;
}

}  // namespace

Operand readLiteral(Lexer& lexer) {
    const bool negative = lexer.accept("-");
    const std::string_view text = lexer.peek().text;
    const char* end = text.data() + text.size();
    const bool single = text.starts_with("0f") || text.starts_with("0F");
    if (single || text.starts_with("0d") || text.starts_with("0D")) {
        std::uint64_t bits = 0;
        if (std::from_chars(text.data() + 2, end, bits, 16).ptr != end) lexer.fail();
        lexer.next();
        if (negative) bits ^= std::uint64_t{1} << (single ? 31 : 63);
        return {.kind = single ? Operand::Kind::Float32 : Operand::Kind::Float64,
                .value = static_cast<std::int64_t>(bits)};
    }
    if (text.find('.') != std::string_view::npos) {
        double number = 0;
        if (std::from_chars(text.data(), end, number).ptr != end) lexer.fail();
        lexer.next();
        return {.kind = Operand::Kind::Float64,
                .value = std::bit_cast<std::int64_t>(negative ? -number : number)};
    }
    const auto magnitude = static_cast<std::uint64_t>(lexer.integer());
    return {.value = static_cast<std::int64_t>(negative ? 0 - magnitude : magnitude)};
}

Variable readVariable(Lexer& lexer, Space space) {
    Variable variable{.space = space};
    std::int64_t count = 1;
    bool isPointer = false;  // After .ptr, .align applies to the memory pointed at.
    while (lexer.peek().text.starts_with('.')) {
        const auto attribute = lexer.word().substr(1);
        if (const auto type = typeNamed(attribute)) variable.type = *type;
        if (attribute == "v2" || attribute == "v4") count = attribute[1] - '0';
        isPointer = isPointer || attribute.starts_with("ptr");
        if (attribute.ends_with("align")) {
            const auto alignment = lexer.integer();
            if (alignment < 1 || alignment > 4096) lexer.fail();
            if (!isPointer) variable.alignment = alignment;
        }
        if (attribute == "attribute") {
            while (!lexer.accept(")")) variable.isManaged = lexer.next().text == ".managed";
        }
    }
    variable.name = lexer.word();
    variable.alignment = std::max(variable.alignment, variable.type.bytes * count);
    variable.isArray = count > 1;
    while (lexer.accept("[")) {
        const std::int64_t length = lexer.peek().text == "]" ? 0 : lexer.integer();
        if (length < 0 || (length > 0 && count > largestVariable / length)) lexer.fail();
        count *= length;
        variable.isArray = true;
        lexer.expect("]");
    }
    if (lexer.accept("=")) variable.initial = readInitialiser(lexer, variable.type.bytes);
    variable.bytes = std::max(count * variable.type.bytes, std::ssize(variable.initial.bytes));
    return variable;
}

Data readSection(Lexer& lexer) {
    Data data;
    lexer.expect("{");
    while (!lexer.accept("}")) {
        const auto directive = lexer.word();
        if (lexer.accept(":")) continue;
        const auto type = typeNamed(directive.substr(1));
        if (!type) lexer.fail();
        do {
            appendValue(lexer, type->bytes, data);
        } while (lexer.accept(","));
    }
    return data;
}

}  // namespace gridlens::ptx
