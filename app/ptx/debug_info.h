#pragma once

#include "app/model/scalar_type.h"
#include "app/ptx/module.h"

namespace gridlens::ptx {

/// A type as the source declares it, with typedefs and qualifiers seen through.
struct SourceType {
    enum class Kind : std::uint8_t { Other, Bool, Signed, Unsigned, Float, Pointer, Array, Struct };

    Kind kind = Kind::Other;
    std::int64_t bytes = 0;
    bool isConst = false;
    bool isFragment = false;            ///< An array that the source calls a wmma::fragment.
    std::vector<std::int64_t> extents;  ///< An array's, outermost first.
    /// What a pointer points at, an array's element, or a struct's members.
    std::vector<SourceType> parts;
    std::string memberName;
    std::int64_t memberOffset = 0;
};

/// Nothing for a pointer, an array or a struct.
std::optional<ScalarType> scalarTypeOf(const SourceType& type);

/// Where a variable is kept while the code from `begin` to before `end` runs.
struct VariableLocation {
    int begin = 0;
    int end = 0;
    int registerIndex = -1;  ///< In Function::registers, or -1 if it is in memory.
    std::string symbol;      ///< The PTX variable that holds it.
    std::int64_t offset = 0;
};

struct SourceVariable {
    std::string name;
    int line = 0;
    bool isParameter = false;
    SourceType type;
    int scopeBegin = 0;
    int scopeEnd = 0;
    std::vector<VariableLocation> homes;
};

struct SourceFunction {
    std::string name;
    int line = 0;
    SourceType result;
    std::vector<SourceVariable> variables;  ///< Parameters first, outer scopes before inner ones.
};

struct DebugInfo {
    std::map<std::string, SourceFunction, std::less<>> functions;  ///< By their names in the PTX.
    std::vector<SourceVariable> globals;
};

/// NVRTC leaves a function's shared arrays out of the debug information. A local pointer to one,
/// named with this prefix and then the array's name, is read as the array itself.
constexpr std::string_view sharedWitnessPrefix = "gridlensShared_";

/// Empty for a module compiled without -G. Throws a Failure if the sections are damaged.
DebugInfo readDebugInfo(const Module& module);

}  // namespace gridlens::ptx
