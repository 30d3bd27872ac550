#include "app/ptx/debug_info.h"

#include <algorithm>
#include <bit>

#include "app/ptx/dwarf.h"

namespace gridlens::ptx {
namespace {

using dwarf::Cursor;
using dwarf::Entry;

namespace tag {
constexpr std::uint64_t arrayType = 0x01, classType = 0x02, enumType = 0x04, parameter = 0x05,
                        lexicalBlock = 0x0b, member = 0x0d, pointerType = 0x0f, structType = 0x13,
                        typeAlias = 0x16, inlinedCall = 0x1d, baseType = 0x24, constType = 0x26,
                        subprogram = 0x2e, variable = 0x34, volatileType = 0x35,
                        restrictType = 0x37;
}  // namespace tag

namespace at {
constexpr std::uint64_t location = 0x02, name = 0x03, byteSize = 0x0b, lowPc = 0x11, highPc = 0x12,
                        upperBound = 0x2f, abstractOrigin = 0x31, count = 0x37,
                        memberLocation = 0x38, line = 0x3b, encoding = 0x3e, specification = 0x47,
                        type = 0x49, linkageName = 0x2007;
}  // namespace at

constexpr std::uint64_t opAddress = 0x03, opPlusConstant = 0x23, opRegister = 0x90;

/// The most entries that one type is followed through, since a struct may point at itself.
constexpr int typeBudget = 200;

SourceType::Kind kindOfEncoding(std::uint64_t encoding) {
    switch (encoding) {
        case 2: return SourceType::Kind::Bool;
        case 4: return SourceType::Kind::Float;
        case 5:
        case 6: return SourceType::Kind::Signed;
        case 7:
        case 8: return SourceType::Kind::Unsigned;
        default: return SourceType::Kind::Other;
    }
}

/// DW_OP_regx's operand spells the register's name in ASCII.
int registerSpelled(const Function& function, std::uint64_t letters) {
    std::string name;
    for (; letters != 0; letters >>= 8) name.insert(name.begin(), static_cast<char>(letters));
    const auto found = std::ranges::find(function.registers, name, &Register::name);
    return found == function.registers.end() ? -1
                                             : static_cast<int>(found - function.registers.begin());
}

int placeOf(const Function& function, const std::string& label, int otherwise) {
    const auto found = function.labels.find(label);
    return found == function.labels.end() ? otherwise : found->second;
}

void addHome(const Function& function, Cursor cursor, std::uint64_t length, VariableLocation home,
             std::vector<VariableLocation>& homes) {
    if (length == 0) return;
    const std::size_t end = cursor.offset() + length;
    const auto operation = cursor.fixed(1);
    if (operation == opRegister) {
        home.registerIndex = registerSpelled(function, cursor.leb128());
        if (home.registerIndex >= 0 && cursor.offset() == end) homes.push_back(home);
    } else if (operation == opAddress) {
        home.symbol = cursor.symbol();
        cursor.skip(8);
        if (cursor.offset() < end && cursor.fixed(1) == opPlusConstant) {
            home.offset = static_cast<std::int64_t>(cursor.leb128() & 0xffffffffU);
        }
        homes.push_back(home);
    }
}

/// A function's static variable is mangled as _ZZ, the function, E, the name, and a number for each
/// later variable of the same name.
void resolveWitnesses(const Function& function, std::vector<SourceVariable>& variables) {
    const auto counted = [](const std::string& name) { return std::to_string(name.size()) + name; };
    const std::string scope =
        function.name.starts_with("_Z") ? function.name.substr(2) : counted(function.name);
    std::map<std::string, int> namesakes;
    for (SourceVariable& variable : variables) {
        if (!variable.name.starts_with(sharedWitnessPrefix) || variable.type.parts.empty())
            continue;
        variable.name.erase(0, sharedWitnessPrefix.size());
        variable.type = SourceType(variable.type.parts.front());
        std::string symbol = "_ZZ" + scope + "E" + counted(variable.name);
        if (const int before = namesakes[variable.name]++; before > 0)
            symbol.append("_").append(std::to_string(before - 1));
        variable.homes = {{.end = static_cast<int>(function.code.size()), .symbol = symbol}};
    }
}

/// A wmma::fragment is taken for the one array that it inherits, so that its cells are shown and
/// checked like any local array's.
bool isFragment(const SourceType& type) {
    return type.parts.size() == 1 && type.parts[0].parts.size() == 1 &&
           type.parts[0].memberName.starts_with("__b_N6nvcuda4wmma11__frag_base");
}

class Reader {
public:
    Reader(const Module& module, const Data& info, const Data& abbreviations)
        : module_(module), info_(info), entries_(dwarf::readEntries(info, abbreviations)) {}

    DebugInfo read() {
        DebugInfo result;
        for (const auto& [offset, entry] : entries_) {
            if (entry.tag != tag::subprogram || entry.find(at::lowPc) == nullptr) continue;
            const std::string linked = attribute(entry, at::linkageName).text;
            const std::string name = attribute(entry, at::name).text;
            const Function* function = module_.function(linked.empty() ? name : linked);
            if (function == nullptr) continue;
            SourceFunction& source = result.functions[function->name];
            int budget = typeBudget;
            source = {name, static_cast<int>(attribute(entry, at::line).number),
                      typeOf(entry, budget)};
            readScope(entry, *function, 0, static_cast<int>(function->code.size()),
                      source.variables);
            resolveWitnesses(*function, source.variables);
        }
        if (!entries_.empty()) readScope(entries_.begin()->second, {}, 0, 0, result.globals);
        return result;
    }

private:
    const Entry* referred(const Entry& entry, std::uint64_t name) const {
        const auto* reference = entry.find(name);
        const auto found = reference == nullptr ? entries_.end() : entries_.find(reference->number);
        return found == entries_.end() ? nullptr : &found->second;
    }

    /// An inlined or out-of-line entry leaves its name and type to the one that it points at.
    dwarf::Attribute attribute(const Entry& entry, std::uint64_t name) const {
        for (const Entry* holder :
             {&entry, referred(entry, at::abstractOrigin), referred(entry, at::specification)}) {
            if (holder != nullptr && holder->find(name) != nullptr) return *holder->find(name);
        }
        return {};
    }

    SourceType typeOf(const Entry& holder, int& budget) const {
        const auto found = entries_.find(attribute(holder, at::type).number);
        if (found == entries_.end() || --budget < 0) return {};
        const Entry& entry = found->second;
        SourceType type{.bytes = static_cast<std::int64_t>(attribute(entry, at::byteSize).number)};
        switch (entry.tag) {
            case tag::baseType:
                type.kind = kindOfEncoding(attribute(entry, at::encoding).number);
                return type;
            case tag::enumType: return {SourceType::Kind::Signed, type.bytes};
            case tag::pointerType:
                return {.kind = SourceType::Kind::Pointer,
                        .bytes = 8,
                        .parts = {typeOf(entry, budget)}};
            case tag::arrayType: return arrayOf(entry, typeOf(entry, budget));
            case tag::structType:
            case tag::classType:
                if (attribute(entry, at::name).text == "__half")
                    return {SourceType::Kind::Float, 2};
                type.kind = SourceType::Kind::Struct;
                type.parts = membersOf(entry, budget);
                if (!isFragment(type)) return type;
                type = SourceType(type.parts[0].parts[0]);
                type.isFragment = true;
                return type;
            case tag::constType:
            case tag::typeAlias:
            case tag::volatileType:
            case tag::restrictType:
                type = typeOf(entry, budget);
                type.isConst = type.isConst || entry.tag == tag::constType;
                return type;
            default: return {};
        }
    }

    SourceType arrayOf(const Entry& entry, SourceType element) const {
        SourceType type{.kind = SourceType::Kind::Array, .parts = {std::move(element)}};
        for (const auto child : entry.children) {
            const Entry& range = entries_.at(child);
            const auto* bound = range.find(at::upperBound);
            type.extents.push_back(static_cast<std::int64_t>(
                bound != nullptr ? bound->number + 1 : attribute(range, at::count).number));
        }
        return type;
    }

    std::vector<SourceType> membersOf(const Entry& entry, int& budget) const {
        std::vector<SourceType> members;
        for (const auto child : entry.children) {
            const Entry& member = entries_.at(child);
            const auto location = attribute(member, at::memberLocation);
            if (member.tag != tag::member || !location.block) continue;
            SourceType& type = members.emplace_back(typeOf(member, budget));
            type.memberName = attribute(member, at::name).text;
            type.memberOffset = static_cast<std::int64_t>(
                Cursor(info_, *location.block + 1).leb128() & 0xffffffffU);
        }
        return members;
    }

    std::vector<VariableLocation> homesOf(const Entry& entry, const Function& function) const {
        std::vector<VariableLocation> homes;
        const auto* location = entry.find(at::location);
        const auto lists = module_.sections.find(".debug_loc");
        if (location != nullptr && location->block) {
            addHome(function, {info_, *location->block}, location->number,
                    {0, static_cast<int>(function.code.size())}, homes);
        } else if (location != nullptr && lists != module_.sections.end()) {
            for (Cursor cursor(lists->second, location->number); !cursor.symbol().empty();) {
                VariableLocation home;
                for (int* place : {&home.begin, &home.end}) {
                    *place = placeOf(function, cursor.symbol(), 0);
                    cursor.skip(8);
                }
                const auto length = cursor.fixed(2);
                addHome(function, cursor, length, home, homes);
                cursor.skip(length);
            }
        }
        return homes;
    }

    void readScope(const Entry& scope, const Function& function, int begin, int end,
                   std::vector<SourceVariable>& variables) const {
        for (const auto child : scope.children) {
            const Entry& entry = entries_.at(child);
            if (entry.tag != tag::variable && entry.tag != tag::parameter) continue;
            int budget = typeBudget;
            variables.push_back({attribute(entry, at::name).text,
                                 static_cast<int>(attribute(entry, at::line).number),
                                 entry.tag == tag::parameter && scope.tag == tag::subprogram,
                                 typeOf(entry, budget), begin, end, homesOf(entry, function)});
        }
        for (const auto child : scope.children) {
            const Entry& entry = entries_.at(child);
            if (entry.tag != tag::lexicalBlock && entry.tag != tag::inlinedCall) continue;
            readScope(entry, function, placeOf(function, attribute(entry, at::lowPc).text, begin),
                      placeOf(function, attribute(entry, at::highPc).text, end), variables);
        }
    }

    const Module& module_;
    const Data& info_;
    std::map<std::size_t, Entry> entries_;
};

}  // namespace

DebugInfo readDebugInfo(const Module& module) {
    const auto info = module.sections.find(".debug_info");
    const auto abbreviations = module.sections.find(".debug_abbrev");
    if (info == module.sections.end() || abbreviations == module.sections.end()) return {};
    return Reader(module, info->second, abbreviations->second).read();
}

std::optional<ScalarType> scalarTypeOf(const SourceType& type) {
    using enum SourceType::Kind;
    const auto bytes = static_cast<int>(type.bytes);
    if (type.bytes > 8 || !std::has_single_bit(static_cast<unsigned>(bytes))) return std::nullopt;
    if (type.kind == Float && bytes >= 2) return ScalarType{ScalarType::Kind::Float, bytes};
    if (type.kind == Signed) return ScalarType{ScalarType::Kind::Signed, bytes};
    if (type.kind == Unsigned || type.kind == Bool)
        return ScalarType{ScalarType::Kind::Unsigned, bytes};
    return std::nullopt;
}

}  // namespace gridlens::ptx
