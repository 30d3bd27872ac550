#include <algorithm>

#include "app/compiler/compilers.h"
#include "app/compiler/declared_kernels.h"
#include "app/compiler/source_file.h"
#include "app/source/chosen_code.h"
#include "app/source/host_function.h"
#include "app/source/source_text.h"
#include "app/system/files.h"
#include "app/toolkit/include_rule.h"
#include "app/toolkit/toolkit.h"

namespace gridlens {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostHeadersReplaced = 64;

bool mentions(const SourceTokens& tokens, std::string_view part) {
    return std::ranges::any_of(tokens, [part](const SourceToken& token) {
        return token.text.find(part) != std::string::npos;
    });
}

/// Compiles a part of a source with NVRTC, and does without the headers that cannot be found.
class NvrtcAttempt {
public:
    NvrtcAttempt(const KernelSource& source, const std::string& text) : source_(source) {
        const fs::path headers = headerFolderOf(source);
        std::error_code gone;
        request_ = {.fileName = source.path.filename().string(),
                    .debugText = withSharedWitnesses(text),
                    .optimisedText = text,
                    .instance = source.name.ends_with('>') ? source.name : "",
                    .headerFolder = headers.string(),
                    .workingFolder = (source.handedIn ? headers : fs::current_path(gone)).string(),
                    .isHandedIn = source.handedIn.has_value()};
    }

    void compileHostCode() {
        request_.isForHostFunction = true;
        request_.instance.clear();
    }

    /// Takes the host code out of the source's own headers too, and skips the toolkit's slow
    /// headers where nothing uses them.
    void trimHeaders() {
        trimOwnHeaders(request_.optimisedText, request_.headerFolder);
        SourceTokens words = tokenise(request_.optimisedText);
        for (const auto& [name, text] : request_.headers) {
            std::ranges::copy(tokenise(text), std::back_inserter(words));
            for (const Directive& directive : directivesIn(text)) {
                if (directive.is("define"))
                    std::ranges::copy(directive.tokens, std::back_inserter(words));
            }
        }
        // Each of these needs those after it.
        bool isNeeded = mentions(words, "nvcuda");
        for (const auto& [header, word] : {std::pair{"mma.h", "mma"},
                                           {"cuda_fp8.h", "fp8"},
                                           {"cuda_bf16.h", "bfloat"},
                                           {"cuda_fp16.h", "half"}}) {
            isNeeded = isNeeded || mentions(words, word);
            if (!isNeeded) request_.headers[header] = "#include <stdint.h>\n";
        }
    }

    /// Nothing if the source has errors, which are then in `log`.
    std::optional<Compiled> run(const Progress& progress) {
        for (std::vector<std::string> leftOut;;) {
            NvrtcReply reply = askNvrtc(request_, source_, progress);
            if (reply.status == NvrtcReply::Status::Compiled)
                return Compiled{std::move(reply.debugPtx), std::move(reply.optimisedPtx),
                                reply.entry, leftOut};
            const auto errors = errorsIn(reply.log);
            const auto header =
                errors.empty() ? std::nullopt : unopenedHeaderIn(errors.back().said);
            // A name that is undefined may be from a missing header of the user's own.
            const bool lacksName = reply.log.find(" is undefined") != std::string::npos;
            log = lacksName ? firstLog_ + reply.log : reply.log;
            if (!header || !mayLeaveOut(*header)) return std::nullopt;
            if (firstLog_.empty() && !isOfLibrary(*header)) firstLog_ = withoutSummary(reply.log);
            request_.headers[*header] = standInForLibrary();
            leftOut.push_back(*header);
        }
    }

    std::string log;

private:
    /// Such a header is for host code, so it is never why a kernel does not compile.
    static bool isOfLibrary(const std::string& header) {
        return std::ranges::any_of(
            std::array{"torch/", "ATen/", "c10/", "pybind11/", "opencv"},
            [&header](const char* start) { return header.starts_with(start); });
    }

    static std::string withoutSummary(const std::string& text) {
        return text.substr(0, text.find('\n', text.find("open source file")) + 1);
    }

    /// A source with no kernel of its own needs its headers.
    bool mayLeaveOut(const std::string& header) const {
        const bool reachesOutside =
            header.find("..") != std::string::npos || fs::path(header).is_absolute();
        return request_.headers.size() < mostHeadersReplaced &&
               !request_.headers.contains(header) && extensionOf(header) != "cu" &&
               request_.optimisedText.find("__global__") != std::string::npos &&
               !(source_.handedIn && reachesOutside);
    }

    /// What such a library's headers would have included.
    std::string standInForLibrary() const {
        const SourceTokens words = tokenise(request_.optimisedText);
        std::string text = "#include <stdint.h>\n#include <float.h>\n";
        if (mentions(words, "half")) text += "#include <cuda_fp16.h>\n";
        if (mentions(words, "bfloat")) text += "#include <cuda_bf16.h>\n";
#include <array>
        if (mentions(words, "uchar")) text += "typedef unsigned char uchar;\n";
        return text;
    }

    void trimOwnHeaders(const std::string& text, const fs::path& folder) {
        for (const Directive& directive : directivesIn(text)) {
            const std::string name = directive.header();
            const fs::path file = folder / name;
            std::error_code missing;
            if (folder.empty() || request_.headers.contains(name) ||
                !fs::is_regular_file(file, missing) ||
                request_.headers.size() == mostHeadersReplaced / 2 ||
                (source_.handedIn && !IncludeRule{{}, source_.handedIn->folder}.allows(file)))
                continue;
            const std::string& header = request_.headers[name] = chosenCodeOf(readSource(file), {});
            trimOwnHeaders(header, file.parent_path());
        }
    }

    const KernelSource& source_;
    NvrtcRequest request_;
    std::string firstLog_;
};

/// The kernel that the source names, or else its first. Null if it declares none.
const DeclaredKernel* chosenAmong(const std::vector<DeclaredKernel>& kernels,
                                  const std::string& wanted) {
    const auto found = std::ranges::find(kernels, kernelNameIn(wanted), &DeclaredKernel::name);
    return found != kernels.end()               ? &*found
           : wanted.empty() && !kernels.empty() ? kernels.data()
                                                : nullptr;
}

/// nvcc also compiles host code that a kernel needs, and works out a template's types from a call.
/// Nothing if it is not installed, or lacks a header.
std::optional<Compiled> tryNvcc(const KernelSource& source, const Progress& progress) {
    if (!findToolkitProgram("nvcc")) return std::nullopt;
    try {
        return compileWithNvcc(source, progress);
    } catch (const CompileFailure& failure) {
        const auto isUnopened = [](const Diagnostic& error) {
            return unopenedHeaderIn(error.said).has_value();
        };
        if (std::ranges::none_of(failure.diagnostics(), isUnopened)) throw;
    }
    return std::nullopt;
}

Compiled compileWithoutHostCode(const KernelSource& source, const Progress& progress) {
    const auto kernels = declaredKernels(source.text);
    const DeclaredKernel* chosen = chosenAmong(kernels, source.name);
    const bool isDeduced = chosen != nullptr && !chosen->guesses.empty() &&
                           !chosen->isInstantiated && !source.name.ends_with('>');
    const bool triesNvccFirst = isWholeProgram(source.text) && (isDeduced || chosen == nullptr);
    if (auto compiled = triesNvccFirst ? tryNvcc(source, progress) : std::nullopt) return *compiled;

    NvrtcAttempt attempt(source,
                         chosenCodeOf(source.text, chosen != nullptr ? std::vector{chosen->name}
                                                                     : std::vector<std::string>()));
    attempt.trimHeaders();
    if (auto compiled = attempt.run(progress)) {
        compiled->hasOneKernelOfSeveral = chosen != nullptr && kernels.size() > 1;
        return *compiled;
    }
    if (auto compiled = triesNvccFirst ? std::nullopt : tryNvcc(source, progress)) return *compiled;
    failCompile(source, attempt.log);
}

Compiled compileInAnyWay(const KernelSource& source, const Progress& progress) {
    if (hasHostCode(source.text)) return compileWithoutHostCode(source, progress);
    NvrtcAttempt attempt(source, source.text);
    if (auto compiled = attempt.run(progress)) return *compiled;
    // The host code is in a header, or comes from a macro.
    if (attempt.log.find("not allowed in JIT mode") != std::string::npos)
        return compileWithoutHostCode(source, progress);
    failCompile(source, attempt.log);
}

}  // namespace

Compiled compileKernels(const KernelSource& source, const Progress& progress) {
    Compiled compiled = compileInAnyWay(source, progress);
    refuseWarpFunctionsWithNoMask(source, compiled.debugPtx);
    // PTX is ASCII, but the compilers copy the source's path into it as it is.
    for (std::string* ptx : {&compiled.debugPtx, &compiled.optimisedPtx})
        *ptx = asAscii(std::move(*ptx));
    return compiled;
}

std::optional<HostFunction> compileHostFunction(const KernelSource& source,
                                                const std::string& kernel,
                                                const Progress& progress) {
    const auto found = hostFunctionOf(source.text, kernelNameIn(kernel));
    if (!found) return std::nullopt;
    // A function that is marked as the host's cannot be called from a kernel.
    std::string text = chosenCodeOf(source.text, {found->name});
    for (const SourceToken& token : tokenise(text)) {
        if (token.text == "__host__")
            text.replace(token.offset, token.text.size(), token.text.size(), ' ');
    }
    NvrtcAttempt attempt(source, text + "\nextern \"C\" __global__ void " + HostFunction::entry +
                                     "(" + found->parameters + ") { " + found->call + "; }\n");
    attempt.compileHostCode();
    attempt.trimHeaders();
    HostFunction function{found->name, found->line};
    if (const auto compiled = attempt.run(progress)) {
        function.ptx = asAscii(compiled->optimisedPtx);
    } else {
        const auto errors = errorsIn(attempt.log);
        function.whyNoPtx = errors.empty() ? message("compiler.said", attempt.log)
                                           : message("draft.error-on-line", errors.back().line,
                                                     errors.back().description);
    }
    return function;
}

}  // namespace gridlens
