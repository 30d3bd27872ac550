#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

#include "app/compiler/diagnostics.h"
#include "app/compiler/tool_runner.h"
#include "app/program_build/toolchain.h"
#include "app/source/source_text.h"

namespace gridlens {
namespace {

constexpr std::string_view undefinedPhrase = "undefined reference to ";

/// The library that a function or a header is from, by how its name starts. Empty if unknown.
std::string libraryOf(std::string_view name) {
    constexpr auto libraries =
        std::to_array<std::pair<std::string_view, const char*>>({{"cublas", "cuBLAS"},
                                                                 {"curand", "cuRAND"},
                                                                 {"cufft", "cuFFT"},
                                                                 {"cudnn", "cuDNN"},
                                                                 {"cusparse", "cuSPARSE"},
                                                                 {"cusolver", "cuSOLVER"},
                                                                 {"nccl", "NCCL"},
                                                                 {"nvrtc", "NVRTC"},
                                                                 {"nvml", "NVML"},
                                                                 {"npp", "NPP"},
                                                                 {"cv::", "OpenCV"},
                                                                 {"opencv", "OpenCV"},
                                                                 {"glut", "OpenGL"},
                                                                 {"GL/", "OpenGL"},
                                                                 {"MPI_", "MPI"},
                                                                 {"mpi.h", "MPI"}});
    for (const auto& [start, library] : libraries) {
        if (name.starts_with(start)) return library;
    }
    return name.size() > 2 && name.starts_with("cu") && std::isupper(name[2]) != 0
               ? "CUDA Driver API"
               : "";
}

Message refusalOfName(const std::string& file, int line, const std::string& name) {
    const std::string library = libraryOf(name);
    if (library == "cuBLAS") return message("call.not-in-cublas", file, line, name);
    if (library == "cuRAND") return message("call.not-in-curand", file, line, name);
    if (library == "OpenCV" || library == "OpenGL" || library == "MPI")
        return message("program.host-library", file, line, name, library);
    return message("program.no-library", file, line, name, library);
}

[[noreturn]] void failAt(const std::string& file, int line, const Message& description) {
    throw CompileFailure(description, {{file, line, description}});
}

void explainMissingHeader(const Diagnostic& error) {
    const std::string& said = error.said;
    if (!said.ends_with(": No such file or directory")) return;
    const std::string header = said.substr(0, said.rfind(':'));
    std::string lowered = header;
    for (char& letter : lowered) letter = static_cast<char>(std::tolower(letter & 0x7f));
    if (header.starts_with("curand") || header.starts_with("nvtx3/")) {
        failAt(error.file, error.line,
               message("call.toolkit-lacks", error.file, error.line, header,
                       header.starts_with("curand") ? "nvidia-curand" : "nvidia-nvtx"));
    }
    const std::string library = libraryOf(header);
    failAt(error.file, error.line,
           lowered == "windows.h" || lowered == "conio.h" || lowered == "tchar.h"
               ? message("program.windows-header", error.file, error.line, header)
           : library.empty() ? message("program.missing-header", error.file, error.line, header)
                             : refusalOfName(error.file, error.line, header));
}

/// Without a suffix such as _v2, which a header adds.
std::string plainNameAt(const std::string& text, std::size_t start = 0) {
    std::size_t end = start;
    while (end < text.size() &&
           (std::isalnum(text[end] & 0x7f) != 0 || text[end] == '_' || text[end] == ':'))
        ++end;
    const std::string name = text.substr(start, end - start);
    const auto suffix = name.rfind("_v");
    return suffix != std::string::npos && suffix + 3 == name.size() ? name.substr(0, suffix) : name;
}

bool isAboutTextureReference(const std::string& said) {
    return std::ranges::any_of(
        std::array{"texture is not a template", "surface is not a template", "cudaBindTexture",
                   "cudaUnbindTexture", "cudaBindSurface"},
        [&said](const char* words) { return said.find(words) != std::string::npos; });
}

void explainFirstError(const BuildPlan& plan, const Diagnostic& error) {
    const auto says = [&error](const char* words) {
        return error.said.find(words) != std::string::npos;
    };
    if (says(R"(__host__ function("cudaDeviceSynchronize"))") ||
        says(R"(__host__ function("cudaStreamSynchronize"))"))
        failAt(error.file, error.line,
               message("device.synchronize-in-kernel", error.file, error.line));
    if (isAboutTextureReference(error.said))
        failAt(error.file, error.line,
               message("program.texture-reference", error.file, error.line));
    if (!says("is undefined") && !says("was not declared")) return;
    const auto start = std::min(error.said.find("cublas"), error.said.size());
    const std::string name = plainNameAt(error.said, start);
    if (const auto header = plan.texts.find("cublas_v2.h");
        header != plan.texts.end() && !name.empty() &&
        header->second.find(name) == std::string::npos)
        failAt(error.file, error.line, refusalOfName(error.file, error.line, name));
    if (plan.standIns.empty()) return;
    const auto& [place, header] = plan.standIns.front();
    const std::string file = plan.sources[place.file].file.path.string();
    failAt(file, place.line,
           message("program.stand-in-lacks", file, place.line, header, error.line, error.said));
}

/// What the linker names between its quotes after `phrase`, in order.
std::vector<std::string> namesAfter(const std::string& log, std::string_view phrase) {
    std::vector<std::string> names;
    for (auto at = log.find(phrase); at != std::string::npos; at = log.find(phrase, at + 1)) {
        const auto start = at + phrase.size() + 1;
        const std::string name = log.substr(start, log.find_first_of("'(", start) - start);
        if (std::ranges::count(names, name) == 0) names.push_back(name);
    }
    return names;
}

using Place = std::pair<std::string, int>;

/// Where the linker says that the user's files first use a name: "path:12: undefined reference".
/// It knows lines in headers, and those where a macro hides the name.
std::optional<Place> placeInLog(const BuildPlan& plan, const std::string& log,
                                const std::string& name) {
    const std::string folder = std::string("/") + ToolRunner::folderName + "/";
    std::istringstream lines(log);
    for (std::string line; std::getline(lines, line);) {
        const auto inside = line.rfind(folder);
        if (inside == std::string::npos || namesAfter(line, undefinedPhrase) != std::vector{name})
            continue;
        const auto start = inside + folder.size();
        const auto colon = line.find(':', start);
        const auto path = plan.pathOf(
            std::filesystem::path(line.substr(start, colon - start)).lexically_normal().string());
        const int number = std::atoi(&line[colon + 1]);
        if (!path.empty() && number > 0) return Place{path.string(), number};
    }
    return std::nullopt;
}

/// Where the sources first spell a name, leaving out its namespace.
std::optional<Place> placeInSources(const BuildPlan& plan, const std::string& name) {
    const std::string plain = plainNameAt(name, name.rfind(':') + 1);
    for (const auto& source : plan.sources) {
        for (const SourceToken& token : tokenise(*source.file.text)) {
            if (token.text == plain) return Place{source.file.path.string(), token.line};
        }
    }
    return std::nullopt;
}

Place firstUse(const BuildPlan& plan, const std::string& log, const std::string& name) {
    // A function of the user's own is best shown where it is declared.
    auto place = name.starts_with("cu") ? placeInLog(plan, log, name) : std::nullopt;
    if (!place) place = placeInSources(plan, name);
    if (!place) place = placeInLog(plan, log, name);
    return place.value_or(Place{plan.sources.front().file.path.string(), 1});
}

}  // namespace

void failCompile(const BuildPlan& plan, const BuildPlan::Source& source, std::string log) {
    std::istringstream lines(std::exchange(log, {}));
    for (std::string line; std::getline(lines, line);) {
        const std::string name = line.substr(0, line.find_first_of("(:"));
        const std::string path =
            plan.pathOf(name.starts_with("./") ? name.substr(2) : name).string();
        log.append(path.empty() ? line : path + line.substr(name.size())).append("\n");
    }
    const auto errors = errorsIn(log);
    if (!errors.empty()) {
        explainMissingHeader(errors.front());
        explainFirstError(plan, errors.front());
    }
    throw CompileFailure::from(source.file.path.string(), source.file.path.string(),
                               *source.file.text, log);
}

void failLink(const BuildPlan& plan, const std::string& log) {
    const std::string first = plan.sources.front().file.path.string();
    for (const std::string& library : plan.libraries) {
        if (log.find("cannot find -l" + library + ":") != std::string::npos)
            throw Failure(message("program.library-not-found",
                                  library.substr(library.starts_with(':') ? 1 : 0)));
    }
    if (const auto twice = namesAfter(log, "multiple definition of "); !twice.empty())
        throw Failure(message("program.defined-twice", twice.front()));
    const auto missing = namesAfter(log, undefinedPhrase);
    if (missing.empty()) throw Failure(message("compiler.errors", first, log));
    if (std::ranges::count(missing, "main") > 0) throw Failure(message("program.no-main", first));
    const std::string& name = missing.front();
    const auto [file, line] = firstUse(plan, log, name);
    if (!libraryOf(name).empty()) failAt(file, line, refusalOfName(file, line, plainNameAt(name)));
    if (!name.starts_with("cuda") || name.size() < 5 || std::isupper(name[4]) == 0)
        failAt(file, line, message("program.undefined", file, line, name));
    std::string calls;
    for (const std::string& call : missing) {
        if (call.starts_with("cuda")) calls.append(calls.empty() ? "" : ", ").append(call);
    }
    failAt(file, line, message("program.no-call", file, line, calls));
}

}  // namespace gridlens
