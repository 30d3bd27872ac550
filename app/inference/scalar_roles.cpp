#include "app/inference/scalar_roles.h"

#include <algorithm>
#include <map>

#include "app/compiler/binding.h"

namespace gridlens::inference {
namespace {

using Role = ScalarRole::Kind;

/// More sizes than this would make even a small trial large.
constexpr int mostSizes = 3;

bool isAnyOf(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, name) > 0;
}

bool isRowStride(const std::string& name) {
    return (name.starts_with("ld") && name.size() <= 3) || containsAny(name, {"pitch"});
}

/// The value of a parameter whose name says that it is no size.
std::optional<std::int64_t> settingNamed(const std::string& name) {
    if (containsAny(name,
                    {"kernel", "mask", "filter", "ksize", "window", "taps", "channel", "chans"}))
        return 3;
    if (containsAny(name, {"radius", "halo", "dilation", "seed"}) || name == "r") return 1;
    if (containsAny(name, {"bins", "buckets", "iter"})) return 10;
    if (containsAny(name, {"stride", "heads", "groups", "steps", "repeat", "times", "factor",
                           "scale", "pool"}))
        return 2;
    if (isAnyOf(name, {"value", "val", "by", "key", "alpha", "beta"})) return 3;
    if (name == "step") return 1;
    return std::nullopt;
}

/// None is 1 and no two are equal, since that would hide a factor that is missing or mixed up.
std::string floatNamed(const std::string& name, int floatsBefore) {
    if (name.starts_with("eps")) return "1e-5";
    if (containsAny(name, {"min"}) || isAnyOf(name, {"lo", "low"})) return "-2";
    return containsAny(name, {"max"}) ? "2" : std::to_string(floatsBefore) + ".5";
}

ScalarRole roleOf(const Parameter& parameter, int floatsBefore) {
    const std::string name = plainNameOf(parameter.name);
    const auto fixed = [&](std::string value) {
        return ScalarRole{parameter.name, Role::Derived, std::move(value)};
    };
    if (parameter.type.isFloat()) return fixed(floatNamed(name, floatsBefore));
    if (parameter.value == "0" ||
        containsAny(name, {"offset", "pad", "start", "begin", "first", "shift"}))
        return fixed("0");
    if (parameter.type.bytes == 1 || name.ends_with(']')) return fixed("1");
    if (const std::string named = valueNamed(parameter.name); !named.empty())
        return {parameter.name, Role::Size, named == allCells ? "" : named};
    if (const auto value = settingNamed(name)) return {parameter.name, Role::Setting, {}, *value};
    return {parameter.name, Role::Size};
}

ScalarRole* roleCalled(ScalarRoles& roles, std::initializer_list<std::string_view> names) {
    const auto found = std::ranges::find_if(
        roles, [&](const ScalarRole& role) { return isAnyOf(plainNameOf(role.name), names); });
    return found == roles.end() ? nullptr : &*found;
}

void derive(ScalarRole* role, const ScalarRole* from) {
    if (role != nullptr && from != nullptr && role != from)
        *role = {role->name, Role::Derived, from->name};
}

/// Two parameters that name the same side, as A.width and B.width do, get the same value.
void joinSameSides(ScalarRoles& roles) {
    for (const char* side : {"width", "height", "depth"}) {
        const ScalarRole* first = nullptr;
        for (ScalarRole& role : roles) {
            if (role.kind == Role::Size && role.expression == side && first == nullptr &&
                !isRowStride(plainNameOf(role.name)))
                first = &role;
        }
        for (ScalarRole& role : roles) {
            if (role.kind == Role::Size && role.expression == side) derive(&role, first);
        }
    }
}

/// The matrices of a product share their sides.
void joinSidesOfProduct(ScalarRoles& roles) {
    const auto side = [&roles](const std::string& matrix, bool rows) {
        return rows ? roleCalled(roles, {"num" + matrix + "rows", matrix + "rows", "rows" + matrix,
                                         "height" + matrix, matrix + "height", "h" + matrix})
                    : roleCalled(roles, {"num" + matrix + "columns", "num" + matrix + "cols",
                                         matrix + "cols", "cols" + matrix, "width" + matrix,
                                         matrix + "width", "w" + matrix});
    };
    derive(side("b", true), side("a", false));
    derive(side("c", true), side("a", true));
    derive(side("c", false), side("b", false));
    ScalarRole* k = roleCalled(roles, {"k"});
    const ScalarRole* n = roleCalled(roles, {"n"});
    if (k != nullptr) k->isInner = n != nullptr && roleCalled(roles, {"m"}) != nullptr;
    derive(roleCalled(roles, {"lda"}), k != nullptr ? k : n);
    derive(roleCalled(roles, {"ldb"}), n);
    derive(roleCalled(roles, {"ldc"}), n);
}

/// Named sides come first, and then the last parameters, which are usually the inner axes.
void limitSizes(ScalarRoles& roles) {
    auto room = mostSizes - std::ranges::count_if(roles, [](const ScalarRole& role) {
                    return role.kind == Role::Size && !role.expression.empty();
                });
    for (auto role = roles.rbegin(); role != roles.rend(); ++role) {
        if (role->kind == Role::Size && role->expression.empty() && --room < 0)
            *role = {role->name, Role::Setting, {}, 2};
    }
}

/// The name of a Size that is that side. Empty if there is none.
std::string nameOfSide(const ScalarRoles& roles, std::string_view side) {
    const auto found = std::ranges::find_if(roles, [&](const ScalarRole& role) {
        return role.kind == Role::Size && role.expression == side;
    });
    return found == roles.end() ? "" : found->name;
}

/// Once the width and the height are known, `n` is their product and any other number is small.
ScalarRoles withOnlyNamedSizes(ScalarRoles roles) {
    const std::string width = nameOfSide(roles, "width");
    const std::string height = nameOfSide(roles, "height");
    for (ScalarRole& role : roles) {
        if (role.kind != Role::Size || !role.expression.empty()) continue;
        if (valueNamed(role.name) != allCells) {
            role = {role.name, Role::Setting, {}, 3};
        } else if (!width.empty() && !height.empty()) {
            role = {role.name, Role::Derived, width + " * " + height};
        }
    }
    return roles;
}

/// A stride or a pitch is the length of a row, in cells or in bytes.
ScalarRoles withStridesAsRows(ScalarRoles roles, const char* factor) {
    const std::string width = nameOfSide(roles, "width");
    for (ScalarRole& role : roles) {
        const std::string name = plainNameOf(role.name);
        if (!width.empty() && role.name != width && containsAny(name, {"stride", "pitch", "step"}))
            role = {role.name, Role::Derived, factor + width};
    }
    return roles;
}

/// Names such as inWidth and outWidth are the same side.
ScalarRoles withSidesInNames(ScalarRoles roles) {
    for (ScalarRole& role : roles) {
        const std::string name = plainNameOf(role.name);
        if (role.kind != Role::Size || !role.expression.empty()) continue;
        role.expression = containsAny(name, {"width", "col"})    ? "width"
                          : containsAny(name, {"height", "row"}) ? "height"
                                                                 : "";
    }
    joinSameSides(roles);
    return roles;
}

}  // namespace

std::string plainNameOf(std::string name) {
    name.erase(0, name.rfind('.') + 1);
    std::erase(name, '_');
    for (char& letter : name) letter = static_cast<char>(std::tolower(letter & 0x7f));
    return name;
}

bool containsAny(std::string_view name, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](auto part) { return name.find(part) != name.npos; });
}

std::vector<ScalarRoles> roleChoices(const KernelFacts& facts) {
    ScalarRoles byName;
    std::map<std::string, std::int64_t> inFile;
    for (int floats = 0; const Parameter& parameter : facts.parameters()) {
        if (parameter.isPointer()) continue;
        ScalarRole& role = byName.emplace_back(roleOf(parameter, floats));
        floats += parameter.type.isFloat() ? 1 : 0;
        const auto number =
            static_cast<std::size_t>(parameter.place.value_or(ArgumentPlace{}).parameter);
        if (role.kind == Role::Derived || !facts.launchInFile ||
            number >= facts.launchInFile->arguments.size())
            continue;
        const std::int64_t given = facts.launchInFile->arguments[number].value_or(0);
        if (given > 0 && given <= 16 && role.kind == Role::Setting) role.value = given;
        if (given > 0 && given <= 4096) inFile[role.name] = given;
    }
    joinSidesOfProduct(byName);
    joinSameSides(byName);

    std::vector<ScalarRoles> choices;
    const auto add = [&choices](ScalarRoles roles) {
        limitSizes(roles);
        if (std::ranges::count(choices, roles) == 0) choices.push_back(std::move(roles));
    };
    const auto addTiedToBlock = [&](std::int64_t perThread) {
        for (std::size_t i = byName.size(); i-- > 0;) {
            ScalarRoles roles = byName;
            roles[i].perThread = perThread;
            if (roles[i].kind == Role::Size && roles[i].expression != "height") add(roles);
        }
    };
    if (!nameOfSide(byName, "width").empty() && !nameOfSide(byName, "height").empty()) {
        if (std::ranges::any_of(byName, [](const auto& role) {
                return containsAny(plainNameOf(role.name), {"pitch"});
            }))
            add(withOnlyNamedSizes(withStridesAsRows(byName, "4 * ")));
        add(withOnlyNamedSizes(byName));
    }
    add(byName);
    ScalarRoles asInFile = byName;
    for (ScalarRole& role : asInFile) {
        if (inFile.contains(role.name))
            role = {role.name, Role::Derived, std::to_string(inFile.at(role.name))};
    }
    add(asInFile);
    addTiedToBlock(1);
    add(withOnlyNamedSizes(withStridesAsRows(byName, "")));
    add(withSidesInNames(byName));
    for (const int perThread : {2, 4, 8}) addTiedToBlock(perThread);
    return choices;
}

}  // namespace gridlens::inference
