#include "app/native/formulas.h"

#include <fmt/format.h>

#include <iterator>
#include <sstream>

#include "app/sim/fast/fast_code.h"

namespace gridlens::native {
namespace {

std::vector<std::string> wordsOf(const char* text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

std::string unsignedFor(const std::string& type) {
    return type[0] == 'b' ? "u" + type.substr(1) : type;
}

struct Row {
    const char* opcodes;
    const char* types;
    const char* expression;
};

constexpr const char* integers = "s32 u32 s64 u64";

/// Their operands and their results all have the instruction's type.
constexpr auto plainRows = std::to_array<Row>({
    {"add", integers, "{0} + {1}"},
    {"sub", integers, "{0} - {1}"},
    {"mul.lo", integers, "{0} * {1}"},
    {"add add.rn", "f32 f64", "{0} + {1}"},
    {"sub sub.rn", "f32 f64", "{0} - {1}"},
    {"mul mul.rn", "f32 f64", "{0} * {1}"},
    {"mad.lo", integers, "{0} * {1} + {2}"},
    {"fma.rn", "f32 f64", "fma({0}, {1}, {2})"},
    {"rem", "s32", "remainder({0}, {1})"},
    {"div.rn", "f32 f64", "{0} / {1}"},
    {"rcp.rn", "f32 f64", "1 / {0}"},
    {"sqrt.rn", "f32", "root({0})"},
    {"neg", "s32 s64 f32", "-{0}"},
    {"abs", "s32 s64", "{0} < 0 ? -{0} : {0}"},
    {"abs", "f32", "(f32)((u32){0} & 0x7fffffff)"},
    {"min", integers, "{0} < {1} ? {0} : {1}"},
    {"max", integers, "{0} > {1} ? {0} : {1}"},
    // A number beats a NaN, and -0 is less than +0.
    {"min", "f32",
     "{0} == {1} ? (f32)((u32){0} | (u32){1}) : ({0} < {1}) | ({1} != {1}) ? {0} : {1}"},
    {"max", "f32",
     "{0} == {1} ? (f32)((u32){0} & (u32){1}) : ({0} > {1}) | ({1} != {1}) ? {0} : {1}"},
    {"and", "b32 b64 pred", "{0} & {1}"},
    {"or", "b32 b64 pred", "{0} | {1}"},
    {"xor", "b32 b64 pred", "{0} ^ {1}"},
    {"not", "b32 b64 pred", "~{0}"},
    {"mov", "pred", "{0}"},
});

constexpr const char* numbers = "s32 u32 b32 s64 u64 b64 f32 f64";

constexpr auto comparisonRows = std::to_array<Row>({
    {"eq", numbers, "{0} == {1}"},
    {"ne", "s32 u32 b32 s64 u64 b64", "{0} != {1}"},
    {"lt", numbers, "{0} < {1}"},
    {"le", numbers, "{0} <= {1}"},
    {"gt", numbers, "{0} > {1}"},
    {"ge", numbers, "{0} >= {1}"},
    {"neu", "f32 f64", "{0} != {1}"},
    {"ltu", "f32 f64", "~({0} >= {1})"},
    {"leu", "f32 f64", "~({0} > {1})"},
    {"gtu", "f32 f64", "~({0} <= {1})"},
    {"geu", "f32 f64", "~({0} < {1})"},
});

void addRows(Formulas& all) {
    for (const auto& [opcodes, types, expression] : plainRows) {
        const std::string_view text = expression;
        const std::size_t count = text.find("{2}") != text.npos   ? 3
                                  : text.find("{1}") != text.npos ? 2
                                                                  : 1;
        for (const std::string& opcode : wordsOf(opcodes)) {
            for (const std::string& named : wordsOf(types)) {
                const std::string type = unsignedFor(named);
                all[fmt::format("{}.{}", opcode, named)] = {
                    expression, type, std::vector(count, type), type, type == "f32"};
            }
        }
    }
    for (const auto& [test, types, expression] : comparisonRows) {
        for (const std::string& named : wordsOf(types)) {
            const std::string type = unsignedFor(named);
            all[fmt::format("setp.{}.{}", test, named)] = {
                expression, type, {type, type}, "pred", type == "f32"};
        }
    }
}

void addMixedTypes(Formulas& all) {
    for (const std::string& named : wordsOf(numbers)) {
        const std::string bits = "u" + named.substr(1);
        all["selp." + named] = {"chosen({2}, {0}, {1})", bits, {bits, bits, "pred"}, bits};
        if (named[0] == 'f') continue;
        // A shift by the width or more pushes everything out.
        const std::string type = unsignedFor(named);
        const std::string width = named.substr(1);
        const auto shift = [&](const char* sign) {
            return fmt::format("({0}){{1}} < {1} ? {{0}} {2} ({{1}} & ({1} - 1)) : {3}", bits,
                               width, sign,
                               named[0] == 's' ? "{0} >> (" + width + " - 1)" : "{0} ^ {0}");
        };
        if (named[0] == 'b') all["shl." + named] = {shift("<<"), type, {type, "u32"}, type};
        all["shr." + named] = {shift(">>"), type, {type, "u32"}, type};
    }
    for (const std::string sign : {"s", "u"}) {
        const std::string narrow = sign + "32";
        const std::string wide = sign + "64";
        all["mul.wide." + narrow] = {"{0} * {1}", wide, {narrow, narrow}, wide};
        all["mul.hi." + narrow] = {"{0} * {1} >> 32", wide, {narrow, narrow}, narrow};
        all[fmt::format("cvt.{}.{}", wide, narrow)] = {"{0}", wide, {narrow}, wide};
        all[fmt::format("cvt.{}.{}", narrow, wide)] = {"{0}", wide, {wide}, narrow};
        all["cvt.rn.f32." + narrow] = {"{0}", "f32", {narrow}, "f32"};
        all["cvt.rn.f64." + narrow] = {"{0}", "f64", {narrow}, "f64"};
    }
    all["cvt.f64.f32"] = {"{0}", "f64", {"f32"}, "f64"};
    all["cvt.rn.f32.f64"] = {"{0}", "f64", {"f64"}, "f32"};
}

std::optional<Formula> formulaByRole(const sim::Op& op) {
    using enum sim::Role;
    const bool isWide = op.elementBytes == 8;
    if (op.role == Copy) {
        const std::string bits = isWide ? "u64" : "u32";
        return Formula{"{0}", bits, {bits}, bits};
    }
    if (op.role == Negation) {
        const std::string type = isWide ? "f64" : "f32";
        return Formula{"{0} == {0} ? -{0} : {0}", type, {type}, type};
    }
    if (op.role != Subscript && op.role != SignedSubscript) return std::nullopt;
    return Formula{fmt::format("({{0}} << {}) + {{1}}", op.immediate),
                   "s64",
                   {op.role == Subscript ? "u32" : "s32", "s64"},
                   "s64"};
}

/// An instruction may have other ops, which convert its operands or its result.
bool writesResult(const sim::Program& program, int at, const Formula& formula) {
    const auto& [source, firstRegister] = program.functions[program.sites[at].function];
    const ptx::Operand& result = instructionAt(program, at)->operands.front();
    return result.kind == ptx::Operand::Kind::Register &&
           program.ops[at].out[0] == firstRegister + result.index &&
           (source->registers[result.index].type.bytes == 8) == formula.result.ends_with("64");
}

}  // namespace

const ptx::Instruction* instructionAt(const sim::Program& program, int at) {
    const auto [function, place] = program.sites[at];
    const auto& code = program.functions[function].source->code;
    return place < std::ssize(code) ? &code[place] : nullptr;
}

const Formulas& formulasByName() {
    static const Formulas byName = [] {
        Formulas all;
        addRows(all);
        addMixedTypes(all);
        return all;
    }();
    return byName;
}

std::optional<Formula> formulaOf(const sim::Program& program, int at) {
    const Formulas& byName = formulasByName();
    if (auto formula = formulaByRole(program.fast->ops[at])) return formula;
    const auto found = byName.find(instructionAt(program, at)->name);
    if (found == byName.end() || !writesResult(program, at, found->second)) return std::nullopt;
    return found->second;
}

}  // namespace gridlens::native
