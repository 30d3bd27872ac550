#include "app/program_build/build_plan.h"

#include <array>

#include "app/compiler/source_file.h"
#include "app/program_build/old_names.h"
#include "app/program_build/prelude.h"
#include "app/source/source_text.h"
#include "app/system/files.h"
#include "app/toolkit/architecture.h"
#include "app/toolkit/toolkit.h"

namespace gridlens {
namespace {

namespace fs = std::filesystem;

bool isPlain(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

/// A safe name close to the file's own, since a program may print __FILE__.
std::string copyName(const BuildPlan& plan, const fs::path& path, const std::string& extension) {
    std::string stem = path.stem().string();
    for (std::size_t i = 0; i < stem.size(); ++i) {
        if (!isPlain(stem[i]) && (stem[i] != '-' || i == 0)) stem[i] = '_';
    }
    while (std::ranges::count(plan.sources, stem + extension, &BuildPlan::Source::name) > 0)
        stem += '_';
    return stem + extension;
}

bool hasKernelCode(const SourceTokens& tokens) {
    return std::ranges::adjacent_find(tokens, [](const SourceToken& a, const SourceToken& b) {
               return a.text == "__global__" || (a.text == "<<" && b.text == "<");
           }) != tokens.end();
}

/// Returns the line of a `void main`, which Visual Studio allows, having made it an `int main`.
int mendVoidMain(std::string& text) {
    const SourceTokens tokens = tokenise(text);
    const auto main = std::ranges::adjacent_find(
        tokens, [](const auto& a, const auto& b) { return a.text == "main" && b.text == "("; });
    if (main == tokens.end() || main == tokens.begin() || main[-1].text != "void") return 0;
    std::vector<std::size_t> bareReturns;
    int depth = 0;
    for (auto at = main; at + 1 != tokens.end() && (at->text != "}" || --depth > 0); ++at) {
        if (at->text == "{") ++depth;
        if (at->text == "return" && at[1].text == ";") bareReturns.push_back(at[1].offset);
    }
    for (; !bareReturns.empty(); bareReturns.pop_back()) text.insert(bareReturns.back(), " 0");
    text.replace(main[-1].offset, 4, "int");
    return main->line;
}

/// Works from the last #include to the first, since each change moves the text after it.
void mendIncludes(BuildPlan& plan, int file, std::string& text) {
    const std::string original = text;
    auto directives = directivesIn(original);
    std::ranges::reverse(directives);
    for (const Directive& include : directives) {
        const std::string written = include.header();
        if (written.empty()) continue;
        std::string name = written;
        std::ranges::replace(name, '\\', '/');
        std::error_code error;
        const auto holds = [&](const fs::path& folder) { return fs::exists(folder / name, error); };
        const std::string fileName = fs::path(name).filename().string();
        const auto standIn = standInFor(fileName);
        if (standIn && std::ranges::none_of(plan.folders, holds)) {
            // A book's files are often saved side by side, without its folders.
            name = fileName;
            if (std::ranges::none_of(plan.folders, holds)) {
                plan.texts[name = "gridlens." + fileName] = *standIn;
                if (!standIn->empty()) {
                    plan.notes.push_back(
                        {{file, include.line}, message("program.stand-in", written)});
                    plan.standIns.push_back({{file, include.line}, written});
                }
            }
        }
        const fs::path own = plan.folders[plan.sources[file].folder] / name;
        for (BuildPlan::Source& other : plan.sources) {
            if (&other == &plan.sources[file] || !fs::equivalent(other.file.path, own, error))
                continue;
            other.isIncluded = true;
            name = other.name;
        }
        if (name == written) continue;
        const auto quote = original.find_first_of("\"<", include.text.data() - original.data());
        text.replace(quote, written.size() + 2, '"' + name + '"');
    }
}

void addLibraryHeaders(BuildPlan& plan) {
    for (const auto& [name, text] : libraryHeaders()) {
        if (!toolkitHasHeader(std::string(name).c_str())) plan.texts[std::string(name)] = text;
    }
    // NVTX 2 needed a library, and CUDA has dropped it. NVTX 3 has the same calls in its headers.
    for (const std::string name : {"nvToolsExt.h", "nvToolsExtCuda.h", "nvToolsExtCudaRt.h"})
        plan.texts[name] = "#include <nvtx3/" + name + ">\n";
}

std::string defineLine(const std::string& define) {
    const auto equals = std::min(define.find('='), define.size());
    const std::string_view name =
        std::string_view(define).substr(0, std::min(equals, define.find('(')));
    if (name.empty() || std::isdigit(name.front()) != 0 || !std::ranges::all_of(name, isPlain) ||
        define.find_first_of("\r\n") != std::string::npos || define.ends_with('\\'))
        throw Failure(message("program.bad-define", define));
    return "#define " + define.substr(0, equals) + " " +
           (equals < define.size() ? define.substr(equals + 1) : "1") + "\n";
}

/// NVIDIA's libraries need a GPU. The runtime has the calls of some, and the others are refused.
bool isToBeLinked(const std::string& library) {
    constexpr std::array nvidias{"cuda",     "cublas",     "curand",  "cufft", "cudnn",
                                 "cusparse", "cusolver",   "culibos", "nccl",  "npp",
                                 "nvrtc",    "nvToolsExt", "nvidia-"};
    return !library.empty() && std::ranges::none_of(nvidias, [&](const char* start) {
        return library.starts_with(start);
    });
}

fs::path existingFolder(const fs::path& given) {
    if (std::error_code error; !fs::is_directory(given, error))
        throw Failure(message("program.no-folder", given.string()));
    return fs::absolute(given);
}

int addFolder(BuildPlan& plan, const fs::path& given) {
    const fs::path folder = fs::weakly_canonical(fs::absolute(given));
    if (std::ranges::count(plan.folders, folder) == 0) plan.folders.push_back(folder);
    return static_cast<int>(std::ranges::find(plan.folders, folder) - plan.folders.begin());
}

void addSource(BuildPlan& plan, const ProgramFile& file) {
    if (isLinkerInput(file.path)) {
        plan.libraryFolders.push_back(fs::absolute(file.path).parent_path());
        plan.libraries.push_back(":" + file.path.filename().string());
        return;
    }
    const std::string text =
        file.text ? cleanSource(*file.text, file.path.string()) : readSource(file.path);
    const int folder = addFolder(plan, fs::absolute(file.path).parent_path());
    const std::string extension = extensionOf(file.path);
    const auto isSame = [&file](const BuildPlan::Source& other) {
        return other.file.path == file.path;
    };
    if (extension == "h" || extension == "hpp" || extension == "cuh" ||
        std::ranges::any_of(plan.sources, isSame))
        return;
    const bool isHost =
        extension == "c" || extension == "cpp" || extension == "cc" || extension == "cxx";
    const bool isCuda = !isHost || hasKernelCode(tokenise(text));
    plan.sources.push_back({{file.path, text},
                            copyName(plan, file.path, isHost ? "." + extension : ".cu"),
                            isCuda,
                            false,
                            folder});
}

/// On 9.0, libraries and guarded code turn to bulk copies and clusters, which the simulator lacks.
/// So it is taken only for a source that needs it.
std::string targetFor(const BuildPlan& plan, int gpuArchitecture) {
    int architecture = 80;
    for (const BuildPlan::Source& source : plan.sources)
        architecture = std::max(architecture, lowestArchitectureFor(*source.file.text));
    if (architecture > gpuArchitecture)
        architecture = gpuArchitecture < 80 ? oldestArchitecture : 80;
    return "compute_" + std::to_string(architecture);
}

}  // namespace

fs::path BuildPlan::pathOf(const std::string& name) const {
    const auto source = std::ranges::find(sources, name, &Source::name);
    if (source != sources.end()) return source->file.path;
    for (int folder = 0; folder < std::ssize(folders); ++folder) {
        const std::string link = linkTo(folder) + "/";
        if (name.starts_with(link))
            return (folders[folder] / name.substr(link.size())).lexically_normal();
    }
    return {};
}

bool isLinkerInput(const fs::path& file) {
    const std::string extension = extensionOf(file);
    return extension == "a" || extension == "so" || extension == "o";
}

BuildPlan planBuild(const BuildRequest& request) {
    BuildPlan plan;
    for (const ProgramFile& file : request.sources) addSource(plan, file);
    if (plan.sources.empty()) throw Failure(message("program.no-source"));
    for (const fs::path& folder : request.includeFolders) addFolder(plan, existingFolder(folder));
    for (const fs::path& folder : request.libraryFolders)
        plan.libraryFolders.push_back(existingFolder(folder));
    std::ranges::copy_if(request.libraries, std::back_inserter(plan.libraries), isToBeLinked);
    for (int file = 0; file < std::ssize(plan.sources); ++file) {
        std::string text = *plan.sources[file].file.text;
        if (const int line = mendVoidMain(text))
            plan.notes.push_back({{file, line}, message("program.void-main")});
        mendIncludes(plan, file, text);
        plan.texts[plan.sources[file].name] = text;
    }
    addLibraryHeaders(plan);
    plan.target = targetFor(plan, request.gpuArchitecture);
    const OldNames oldNames = findOldNames(plan);
    std::string& prelude = plan.texts[BuildPlan::preludeName] = oldNames.beforePrelude;
    prelude.append(programPrelude).append(oldNames.afterPrelude);
    for (const std::string& define : request.defines) prelude += defineLine(define);
    return plan;
}

}  // namespace gridlens
