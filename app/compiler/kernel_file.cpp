#include "app/compiler/kernel_file.h"

#include <algorithm>

#include "app/compiler/binding.h"
#include "app/compiler/compilers.h"
#include "app/compiler/declared_kernels.h"
#include "app/compiler/edits.h"
#include "app/compiler/source_file.h"
#include "app/source/source_text.h"
#include "app/system/files.h"

namespace gridlens {
namespace {

bool hasPair(std::string_view text, std::string_view first, std::string_view second) {
    const SourceTokens tokens = tokenise(text);
    return std::ranges::adjacent_find(tokens, [&](const SourceToken& a, const SourceToken& b) {
               return a.text == first && b.text == second;
           }) != tokens.end();
}

/// The header that an error of NVRTC or GCC says cannot be opened.
std::optional<std::string> unopenedHeaderIn(const std::string& said) {
    if (said.find(" open source file \"") != std::string::npos) {
        const std::size_t start = said.find('"') + 1;
        return said.substr(start, said.find('"', start) - start);
    }
    if (said.ends_with(": No such file or directory") || said.ends_with(": Permission denied"))
        return said.substr(0, said.rfind(':'));
    return std::nullopt;
}

Compiled compile(const KernelSource& source, const Progress& progress) {
    const bool hasHostCode = isWholeProgram(source.text) || hasPair(source.text, "<<", "<");
    auto compiled = hasHostCode ? std::nullopt : compileWithNvrtc(source, progress);
    if (!compiled) compiled = compileWithNvcc(source, progress);
    // PTX is ASCII, but the compilers copy the source's path into it as it is.
    for (std::string* ptx : {&compiled->debugPtx, &compiled->optimisedPtx})
        std::ranges::replace_if(*ptx, [](unsigned char byte) { return byte > 127; }, '_');
    return *compiled;
}

/// Without spaces or namespaces, which the debug information spells in its own way.
std::string plainName(std::string name) {
    std::erase(name, ' ');
    const auto scope = name.rfind("::", name.find('<'));
    return scope == std::string::npos ? name : name.substr(scope + 2);
}

struct Candidate {
    std::string name;
    std::string entry;                 ///< Empty for a template that has no instance.
    std::vector<std::string> guesses;  ///< The instances to try for such a template.
    int line = 0;

    bool answersTo(const std::string& wanted) const {
        return wanted.empty() || entry == wanted || plainName(name) == plainName(wanted) ||
               plainName(name).starts_with(plainName(wanted) + "<");
    }
};

/// Overloads have one name between them, so they go by their names in the PTX.
std::vector<std::string> namesOf(const std::vector<Candidate>& kernels) {
    std::vector<std::string> names;
    for (const Candidate& kernel : kernels) {
        const bool unique = std::ranges::count(kernels, kernel.name, &Candidate::name) == 1;
        names.push_back(unique || kernel.entry.empty() ? kernel.name : kernel.entry);
    }
    return names;
}

std::string listOf(const std::vector<Candidate>& kernels) {
    std::string list;
    for (const auto& name : namesOf(kernels)) list.append(list.empty() ? "" : ", ").append(name);
    return list;
}

/// A source, compiled, with the kernels that it has.
class Unit {
public:
    Unit(KernelSource source, const Progress& progress)
        : source_(std::move(source)),
          compiled_(compile(source_, progress)),
          debug_(ptx::parse(compiled_.debugPtx)),
          info_(ptx::readDebugInfo(debug_)) {
        for (const ptx::Function& function : debug_.functions) {
            const auto declared = info_.functions.find(function.name);
            if (!function.isKernel || declared == info_.functions.end()) continue;
            const bool asked = function.name == compiled_.entry;
            kernels_.push_back({asked ? source_.name : declared->second.name,
                                function.name,
                                {},
                                declared->second.line});
        }
        std::ranges::stable_sort(kernels_, {}, &Candidate::line);
        for (const auto& [name, guesses] : declaredKernels(source_.text)) {
            if (!guesses.empty() && matching(name).empty())
                kernels_.push_back({guesses.front(), {}, guesses});
        }
        if (kernels_.empty()) throw Failure(message("compiler.no-kernel", source_.path.string()));
    }

    const std::vector<Candidate>& kernels() const { return kernels_; }

    std::vector<Candidate> matching(const std::string& wanted) const {
        std::vector<Candidate> found;
        std::ranges::copy_if(kernels_, std::back_inserter(found),
                             [&](const Candidate& kernel) { return kernel.answersTo(wanted); });
        return found;
    }

    KernelPtr kernelFor(const Candidate& chosen, const Progress& progress) const {
        if (chosen.entry.empty()) return instanceOf(chosen.guesses, progress);
        const ptx::Module optimised = ptx::parse(compiled_.optimisedPtx);
        const ptx::Function* code = optimised.function(chosen.entry);
        if (code == nullptr) throw Failure(message("sim.no-kernel", chosen.name));
        const ptx::SourceFunction& declared = info_.functions.at(chosen.entry);
        Kernel kernel{.id = source_.path.filename().string() + ":" + declared.name,
                      .title = declared.name,
                      .source = source_.text,
                      .entry = chosen.entry,
                      .debugPtx = compiled_.debugPtx,
                      .optimisedPtx = compiled_.optimisedPtx};
        bind(kernel, declared, optimised, *code);
        const auto edit = source_.original ? asEditOf(*source_.original, kernel) : std::nullopt;
        return std::make_shared<Kernel>(edit.value_or(kernel));
    }

private:
    KernelPtr instanceOf(std::span<const std::string> guesses, const Progress& progress) const {
        KernelSource instance = source_;
        instance.name = guesses.front();
        try {
            return compileSource(instance, progress);
        } catch (const CompileFailure&) {
            if (guesses.size() == 1) throw;
        }
        return instanceOf(guesses.subspan(1), progress);
    }

    KernelSource source_;
    Compiled compiled_;
    ptx::Module debug_;
    ptx::DebugInfo info_;
    std::vector<Candidate> kernels_;
};

KernelSource cleaned(KernelSource source) {
    source.text = cleanSource(source.text, source.path);
    return source;
}

}  // namespace

KernelPtr compileSource(const KernelSource& source, const Progress& progress) {
    const Unit unit(cleaned(source), progress);
    const std::string file = source.path.string();
    const auto matching = unit.matching(source.name);
    if (matching.empty())
        throw Failure(
            message("compiler.unknown-kernel", file, source.name, listOf(unit.kernels())));
    // A template that nothing uses does not make a plain kernel hard to choose.
    if (matching.size() > 1 && (matching.front().entry.empty() || !matching[1].entry.empty()))
        throw Failure(message("compiler.several-kernels", file, listOf(matching)));
    return unit.kernelFor(matching.front(), progress);
}

KernelPtr compileAnyKernel(const KernelSource& given, const OnNames& onNames,
                           const Progress& progress) {
    KernelSource source = cleaned(given);
    const auto isItsTemplate = [&source](const DeclaredKernel& kernel) {
        return !kernel.guesses.empty() && plainName(source.name).starts_with(kernel.name + "<");
    };
    if (source.name.ends_with('>') &&
        std::ranges::none_of(declaredKernels(source.text), isItsTemplate))
        source.name.clear();
    const Unit unit(source, progress);
    const auto& kernels = unit.kernels();
    auto chosen = std::ranges::find_if(
        kernels, [&](const auto& each) { return each.answersTo(source.name); });
    if (chosen == kernels.end()) chosen = kernels.begin();
    auto names = namesOf(kernels);
    std::string& name = names[chosen - kernels.begin()];
    if (!chosen->entry.empty()) onNames(names, name);
    KernelPtr kernel = unit.kernelFor(*chosen, progress);
    if (chosen->entry.empty()) onNames(names, name = kernel->title);
    return kernel;
}

KernelSource readKernelSource(const std::string& fileAndName) {
    std::error_code error;
    const auto colon = std::filesystem::exists(fileAndName, error)
                           ? std::string::npos
                           : fileAndName.find(':', fileAndName.rfind('/') + 1);
    const std::string path = fileAndName.substr(0, colon);
    KernelSource source{readMarkedText(path), path,
                        colon == std::string::npos ? "" : fileAndName.substr(colon + 1)};
    requireSourceText(source.text, path);
    return source;
}

KernelPtr compileKernel(const std::string& fileAndName, const Progress& progress) {
    return compileSource(readKernelSource(fileAndName), progress);
}

bool isWholeProgram(std::string_view source) {
    return hasPair(source, "main", "(");
}

std::filesystem::path headerFolderOf(const KernelSource& source) {
    return source.handedIn.value_or(HandedIn::from(source.path)).folder;
}

void failCompile(const KernelSource& source, const std::string& log) {
    // A forbidden header gets the same words as a missing one, which tell nothing about the file.
    const auto errors = source.handedIn ? errorsIn(log) : std::vector<Diagnostic>();
    for (Diagnostic error : errors) {
        const auto header = unopenedHeaderIn(error.said);
        if (!header) continue;
        error.description = message("compiler.forbidden-include", source.path.string(), *header);
        throw CompileFailure(error.description, {error});
    }
    throw CompileFailure::from(source.path, source.path.filename(), source.text, log);
}

}  // namespace gridlens
