#include "app/source/host_function.h"

#include <algorithm>

#include <array>
#include <utility>
#include "app/source/declarations.h"

namespace gridlens {
namespace {

/// A name in lower case, without the words that only say where it runs.
struct NameStem {
    explicit NameStem(const std::string& name) {
        for (const char letter : name) {
            if (letter != '_') text += static_cast<char>(std::tolower(letter & 0x7f));
        }
        for (const char* word : {"oncpu", "onhost", "cpu", "host", "reference", "serial",
                                 "sequential", "golden", "gold"})
            saysCpu = erase(word) || saysCpu;
        if (name.ends_with("_ref") || name.ends_with("Ref") || name.starts_with("ref_"))
            saysCpu = erase("ref");
        for (const char* word : {"ongpu", "ondevice", "gpu", "device", "kernel", "cuda"})
            erase(word);
    }

    std::string text;
    bool saysCpu = false;

private:
    bool erase(std::string_view word) {
        const std::size_t at = text.find(word);
        if (at != std::string::npos) text.erase(at, word.size());
        return at != std::string::npos;
    }
};

struct DeclaredParameter {
    explicit DeclaredParameter(TokenSpan tokens) {
        tokens = {tokens.begin(), std::ranges::find(tokens, "=", &SourceToken::text)};
        text = lineOf(tokens);
        for (const SourceToken& token : tokens) {
            isPointer = isPointer || token.isOneOf({"*", "["});
            if (token.text == "[") break;
            if (!token.isName() ||
                token.isOneOf({"const", "volatile", "__restrict__", "__restrict"}))
                continue;
            type += std::exchange(name, token.text);
        }
    }

    /// Numbers are converted, so only a pointer's type must be the same.
    bool fits(const DeclaredParameter& other, bool isTemplate) const {
        return isPointer == other.isPointer && (!isPointer || isTemplate || type == other.type);
    }

    std::string text, type, name;
    bool isPointer = false;
};

using DeclaredParameters = std::vector<DeclaredParameter>;

DeclaredParameters parametersOf(const Declaration& function) {
    return {function.parameters.begin(), function.parameters.end()};
}

/// The function's parameters in the kernel's order: by name if all names are the same, or else by
/// place. Empty if they are not the kernel's.
DeclaredParameters inOrderOf(const Declaration& kernel, const Declaration& function) {
    const DeclaredParameters wanted = parametersOf(kernel);
    DeclaredParameters own = parametersOf(function);
    constexpr auto name = &DeclaredParameter::name;
    if (std::ranges::is_permutation(own, wanted, {}, name, name)) {
        std::ranges::sort(own, {}, [&](const DeclaredParameter& parameter) {
            return std::ranges::find(wanted, parameter.name, name);
        });
    }
    const auto fits = [&](const DeclaredParameter& a, const DeclaredParameter& b) {
        return a.fits(b, kernel.isTemplate() || function.isTemplate());
    };
    return std::ranges::equal(own, wanted, fits) ? own : DeclaredParameters();
}

/// A function that launches a kernel, or calls the CUDA runtime, does not work on the CPU. Nor
/// does one with no statements.
bool worksOnCpu(const Declaration& function) {
    const auto body = std::ranges::find(function.tokens, "{", &SourceToken::text);
    const auto usesGpu = [](const SourceToken& token, const SourceToken& next) {
        return (token.text == "<<" && next.text == "<") || token.text.starts_with("cublas") ||
               (token.text.starts_with("cuda") && next.text == "(");
    };
    return function.kind == Declaration::Kind::HostFunction && function.hasBody &&
           function.tokens.end() - body > 2 &&
           Declaration{.tokens = {function.tokens.begin(), body}}.has("void") &&
           std::ranges::adjacent_find(function.tokens, usesGpu) == function.tokens.end();
}

const Declaration* kernelCalled(const std::vector<Declaration>& all, const std::string& name) {
    const auto found = std::ranges::find_if(all, [&name](const Declaration& each) {
        return each.kind == Declaration::Kind::Kernel && each.hasBody && each.names.front() == name;
    });
    return found == all.end() ? nullptr : &*found;
}

/// How sure it is, by their names, that the function belongs to the kernel. 0 is not at all.
int likenessOf(const Declaration& function, const Declaration& kernel,
               const std::vector<Declaration>& all) {
    const NameStem own(function.names.front());
    const NameStem wanted(kernel.names.front());
    if (own.text == wanted.text) return 3;
    if (!own.saysCpu) return 0;
    if (own.text.size() > 2 && wanted.text.find(own.text) != std::string::npos) return 2;
    const auto isKernel = [](const Declaration& each) {
        return each.kind == Declaration::Kind::Kernel && each.hasBody;
    };
    const bool isCheck = std::ranges::any_of(
        std::array{"init", "fill", "check", "verify", "compare", "print", "rand"},
        [&own](const char* word) { return own.text.find(word) != std::string::npos; });
    return !isCheck && std::ranges::count_if(all, isKernel) == 1 ? 1 : 0;
}

std::string listOf(const DeclaredParameters& parameters, std::string DeclaredParameter::* part) {
    std::string list;
    for (const DeclaredParameter& parameter : parameters)
        list.append(list.empty() ? "" : ", ").append(parameter.*part);
    return list;
}

}  // namespace

std::optional<SourceHostFunction> hostFunctionOf(std::string_view source,
                                                 const std::string& kernel) {
    const SourceTokens tokens = tokenise(source);
    const auto all = declarationsIn(tokens);
    const Declaration* declared = kernelCalled(all, kernel);
    std::optional<SourceHostFunction> best;
    int bestLikeness = 0;
    for (const Declaration& function : all) {
        if (declared == nullptr || !worksOnCpu(function)) continue;
        DeclaredParameters parameters = inOrderOf(*declared, function);
        const int likeness = parameters.empty() ? 0 : likenessOf(function, *declared, all);
        if (likeness <= bestLikeness || (function.isTemplate() && declared->isTemplate())) continue;
        bestLikeness = likeness;
        // The caller has the kernel's own types, unless those are a template's.
        const DeclaredParameters kernels = parametersOf(*declared);
        for (std::size_t i = 0; i < parameters.size() && !declared->isTemplate(); ++i) {
            std::string& text = parameters[i].text = kernels[i].text;
            text.replace(text.rfind(kernels[i].name), kernels[i].name.size(), parameters[i].name);
        }
        const std::string& name = function.names.front();
        best = {name, function.tokens.front().line, listOf(parameters, &DeclaredParameter::text),
                name + "(" + listOf(parametersOf(function), &DeclaredParameter::name) + ")"};
    }
    return best;
}

std::string hostFunctionSkeleton(std::string_view source, const std::string& kernel,
                                 const std::string& body) {
    const SourceTokens tokens = tokenise(source);
    const auto all = declarationsIn(tokens);
    const Declaration* declared = kernelCalled(all, kernel);
    if (declared == nullptr) return {};
    std::string text = "void " + kernel + "_cpu(";
    std::size_t lineStart = 0;
    constexpr std::size_t columnsOfSourcePane = 54;
    for (const DeclaredParameter& parameter : parametersOf(*declared)) {
        if (text.back() == ',') {
            const bool fits =
                text.size() - lineStart + parameter.text.size() + 4 <= columnsOfSourcePane;
            if (!fits) lineStart = text.size() + 1;
            text += fits ? " " : "\n        ";
        }
        text += parameter.text + ",";
    }
    if (text.back() == ',') text.pop_back();
    return text + ") {\n" + body + "}\n";
}

}  // namespace gridlens
