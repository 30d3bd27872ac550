#include "app/program_build/toolchain.h"

#include <atomic>
#include <future>
#include <mutex>
#include <set>
#include <sstream>

#include "app/compiler/tool_runner.h"
#include "app/execution/grid_runner.h"
#include "app/model/device_profile.h"
#include "app/program_build/registers.h"
#include "app/source/source_text.h"
#include "app/system/child_process.h"
#include "app/system/files.h"
#include "app/system/platform.h"
#include "app/toolkit/toolkit.h"
#include "app/trace/host_variables.h"
#include "app/trace/spool.h"

namespace gridlens {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

/// More than a kernel gets, since a small program that uses Thrust takes many seconds.
constexpr CompileLimits programLimits{std::chrono::seconds(60), std::int64_t{4} << 30};

/// The runtime takes the program's calls of these: in host_heap.cpp, api/clocks.cpp and
/// api/files.cpp. C++'s go by their manglings.
constexpr std::array wrappedFunctions{"malloc",
                                      "calloc",
                                      "realloc",
                                      "free",
                                      "_Znwm",
                                      "_Znam",
                                      "_ZdlPv",
                                      "_ZdaPv",
                                      "_ZdlPvm",
                                      "_ZdaPvm",
                                      "clock",
                                      "clock_gettime",
                                      "gettimeofday",
                                      "time",
                                      "timespec_get",
                                      "omp_get_wtime",
                                      "_ZNSt6chrono3_V212steady_clock3nowEv",
                                      "_ZNSt6chrono3_V212system_clock3nowEv",
                                      "fread",
                                      "fwrite",
                                      "read",
                                      "write",
                                      "pread",
                                      "pwrite",
                                      "_ZNSi4readEPcl",
                                      "_ZNSo5writeEPKcl"};

/// Most of a small file's time goes on the standard headers that cuda_runtime.h brings in. A quick
/// build leaves out the two largest parts: <functional>, which is there for `__device__` lambdas,
/// and <cmath>'s special functions. If it fails, the full build decides.
enum class Attempt : std::uint8_t { Quick, Full, Relocatable };

Attempt firstAttemptFor(const BuildPlan::Source& source) {
    const SourceTokens tokens = tokenise(*source.file.text);
    const auto startsLambda = [](const SourceToken& a, const SourceToken& b) {
        return a.text == "]" && (b.text == "__device__" || b.text == "__host__");
    };
    return source.isCuda && std::ranges::adjacent_find(tokens, startsLambda) == tokens.end()
               ? Attempt::Quick
               : Attempt::Full;
}

class Builder {
public:
    Builder(const Toolchain& tools, const BuildPlan& plan, const fs::path& product,
            const Progress& progress)
        : tools_(tools),
          plan_(plan),
          product_(product),
          progress_(progress),
          runner_(plan.sources.front().file.path.string(), programLimits, progress.stop),
          work_(runner_.folder()) {
        for (const auto& [name, text] : plan.texts) runner_.write(name, text);
        for (int folder = 0; folder < std::ssize(plan.folders); ++folder)
            fs::create_directory_symlink(plan.folders[folder], work_ / BuildPlan::linkTo(folder));
    }

    Words run() {
        std::vector<BuildPlan::Source> sources;
        std::ranges::remove_copy_if(plan_.sources, std::back_inserter(sources),
                                    &BuildPlan::Source::isIncluded);
        const auto hostOnly = std::ranges::stable_partition(sources, &BuildPlan::Source::isCuda);
        const auto units = hostOnly.begin() - sources.begin();
        compileAll(sources);
        if (sharesDeviceCode_ && units > 1) {
            // The simulator has no linker for PTX, so such files are compiled as one.
            std::string joined;
            for (int unit = 0; unit < units; ++unit)
                joined += "#include \"" + sources[unit].name + "\"\n";
            runner_.write("gridlens.joined.cu", joined);
            sources.erase(sources.begin() + 1, sources.begin() + units);
            sources.front().name = "gridlens.joined.cu";
            compileAll(sources);
        }
        auto registers = std::async(std::launch::async, [this] {
            countRegisters(product_, deviceProfiles().back().architecture(),
                           plan_.sources.front().file.path.string(), programLimits, progress_.stop);
        });
        link(sources.size());
        listVariables();
        registers.get();
        return {headers_.begin(), headers_.end()};
    }

private:
    ToolResult nvcc(const BuildPlan::Source& source, Attempt attempt, const Words& options) const {
        Words command{tools_.nvcc.string(),
                      "-arch=" + plan_.target,
                      "-Xcompiler=-fopenmp,-w",
                      "-include",
                      BuildPlan::preludeName,
                      "-I",
                      BuildPlan::linkTo(source.folder)};
        for (int folder = 0; folder < std::ssize(plan_.folders); ++folder)
            command.insert(command.end(), {"-I", BuildPlan::linkTo(folder)});
        command.insert(command.end(), {"-I", "."});  // For the libraries' stand-in headers.
        if (source.isCuda) command.insert(command.end(), {"-x", "cu", "--expt-relaxed-constexpr"});
        if (attempt == Attempt::Quick) {
            command.insert(command.end(), {"-DGRIDLENS_QUICK_BUILD", "-D_GLIBCXX_BITS_SPECFUN_H"});
        } else if (source.isCuda) {
            command.emplace_back("--extended-lambda");
        }
        command.emplace_back(attempt == Attempt::Relocatable ? "-rdc=true" : "-rdc=false");
        if (!source.name.ends_with(".c") || source.isCuda) command.emplace_back("-std=c++17");
        command.insert(command.end(), options.begin(), options.end());
        command.push_back(source.name);
        return attempt == Attempt::Quick ? runner_.run(command) : runner_.runNvcc(command);
    }

    /// Compiling the object file also makes the optimised PTX, which --keep leaves beside it.
    /// A kernel that launches another needs relocatable device code, which nvcc then asks for.
    void compile(const BuildPlan::Source& source, int unit, Attempt attempt) {
        const std::string kept = "gridlens.unit" + std::to_string(unit);
        fs::create_directory(work_ / kept);
        const std::string debugPtx = kept + "/gridlens.debug";
        auto debug = std::async(source.isCuda ? std::launch::async : std::launch::deferred, [&] {
            return nvcc(source, attempt, {"-ptx", "-G", "-w", "-o", debugPtx});
        });
        // DWARF 4, since with 5 some addr2lines put templates and inline functions in the wrong
        // file.
        const ToolResult object = nvcc(
            source, attempt,
            {"-c", "-code=" + plan_.target, "-lineinfo", "-g", "-Xcompiler=-gdwarf-4", "--keep",
             "--keep-dir", kept, "-MD", "-MF", kept + "/headers", "-o", kept + "/unit.o"});
        const bool asksForLinking =
            object.log.find("requires separate compilation mode") != std::string::npos;
        if (!object.succeeded &&
            attempt < (asksForLinking ? Attempt::Relocatable : Attempt::Full)) {
            debug.wait();
            return compile(source, unit, asksForLinking ? Attempt::Relocatable : Attempt::Full);
        }
        if (!object.succeeded) failCompile(plan_, source, object.log);
        if (attempt == Attempt::Relocatable) skipDeviceLink(kept, source);
        std::istringstream dependencies(readTextFile(work_ / kept / "headers"));
        for (std::string line; std::getline(dependencies, line);) {
            const auto start = line.find("gridlens.in");
            if (start == std::string::npos || start != line.find_first_not_of(' ')) continue;
            if (line.ends_with(" \\")) line.resize(line.size() - 2);
            std::erase(line, '\\');
            const std::scoped_lock lock(adding_);
            headers_.insert(line.substr(start));
        }
        if (!source.isCuda) return;
        if (const ToolResult outcome = debug.get(); !outcome.succeeded)
            failCompile(plan_, source, outcome.log);
        const std::string ptx = keepPtx(
            work_ / kept / fs::path(source.name).replace_extension("ptx"), unit, Form::Optimised);
        keepPtx(work_ / debugPtx, unit, Form::Debug);
        // 20044 is the warning that an extern variable has become this file's own.
        if (object.log.find("#20044-D") != std::string::npos || callsIntoOtherFile(ptx))
            sharesDeviceCode_ = true;
    }

    /// Relocatable code registers itself through a function that NVIDIA's device linker would
    /// write for it. The runtime has one for all files. objcopy comes with the linker.
    void skipDeviceLink(const std::string& kept, const BuildPlan::Source& source) const {
        const std::string name = "__cudaRegisterLinkedBinary";
        const std::string id =
            readTextFile(work_ / kept / fs::path(source.name).replace_extension("module_id"));
        const ToolResult outcome =
            runner_.run({"objcopy", "--redefine-sym", name + id + "=" + name, kept + "/unit.o"});
        if (!outcome.succeeded) failLink(plan_, outcome.log);
    }

    static bool callsIntoOtherFile(const std::string& ptx) {
        for (const char* declaration : {".extern .entry", ".extern .global", ".extern .const"}) {
            if (ptx.find(declaration) != std::string::npos) return true;
        }
        for (auto at = ptx.find(".extern .func"); at != std::string::npos;
             at = ptx.find(".extern .func", at + 1)) {
            if (ptx.find(" _Z", at) < ptx.find('\n', at)) return true;
        }
        return false;
    }

    /// PTX is ASCII, but the compilers copy paths into it as they are.
    std::string keepPtx(const fs::path& from, int unit, Form form) const {
        std::string ptx = asAscii(readTextFile(from));
        saveAtomically(product_ / spool::ptxFileOf(unit, form), ptx);
        return ptx;
    }

    void compileAll(const std::vector<BuildPlan::Source>& sources) {
        // Each file takes two compilers. Errors are reported in the order of the files.
        const int ahead = std::max(2, coreCount() / 2);
        std::vector<std::future<void>> units;
        for (int unit = 0; unit < std::ssize(sources); ++unit) {
            for (auto next = static_cast<int>(units.size());
                 next < unit + ahead && next < std::ssize(sources); ++next)
                units.push_back(std::async(std::launch::async, [&, next] {
                    compile(sources[next], next, firstAttemptFor(sources[next]));
                }));
            units[unit].get();
            progress_.report((unit + 1.0) / (static_cast<double>(sources.size()) + 0.2));
        }
    }

    /// At a fixed address, so that a call's address is the one in the debug information. Symbols
    /// are bound at the start, so that a first call does not add to the program's timers.
    void link(std::size_t objects) const {
        Words command{"g++", "-no-pie", "-Wl,-z,now", "-o", (product_ / "program").string()};
#ifdef GRIDLENS_SANITIZER  // The runtime was built with it, and its library must be loaded first.
        command.emplace_back("-fsanitize=" GRIDLENS_SANITIZER);
#endif
        for (std::size_t unit = 0; unit < objects; ++unit)
            command.push_back("gridlens.unit" + std::to_string(unit) + "/unit.o");
        for (const char* name : wrappedFunctions)
            command.push_back(std::string("-Wl,--wrap=") + name);
        command.insert(command.end(), {"-Wl,--allow-shlib-undefined,--no-as-needed",
                                       tools_.runtime.string(), "-Wl,--as-needed", "-fopenmp"});
        for (const fs::path& folder : plan_.libraryFolders)
            command.insert(command.end(),
                           {"-L" + folder.string(), "-Xlinker", "-rpath=" + folder.string()});
        for (const std::string& library : plan_.libraries) command.push_back("-l" + library);
        if (!plan_.libraries.empty()) command.emplace_back("-Wl,--dependency-file=gridlens.linked");
        if (const ToolResult outcome = runner_.run(command); !outcome.succeeded)
            failLink(plan_, outcome.log);
        if (!plan_.libraries.empty())
            refuseCompiledKernels(readTextFile(work_ / "gridlens.linked"));
    }

    /// Kernels that were compiled elsewhere would go to a real GPU, or nowhere. The linker's list
    /// ends with a line "FILE:" for each file.
    void refuseCompiledKernels(const std::string& linked) const {
        std::istringstream lines(linked);
        for (std::string line; std::getline(lines, line);) {
            if (!line.ends_with(':')) continue;
            line.pop_back();
            const auto isThis =
                [name = fs::path(line).filename().string()](const std::string& library) {
                    return ":" + name == library || name.starts_with("lib" + library + ".");
                };
            if (std::ranges::any_of(plan_.libraries, isThis) &&
                readelf("--section-headers", line).find("nv_fatbin") != std::string::npos)
                throw Failure(message("program.compiled-kernels", line));
        }
    }

    /// readelf comes with the linker.
    std::string readelf(const char* option, const std::string& file) const {
        std::string dump;
        const ProcessOptions options{
            .kind = ProcessOptions::Kind::Task,
            .environment = {{"LC_ALL", "C"}},
            .onOutput = [&dump](Stream /*stream*/, std::string_view text) { dump += text; }};
        ChildProcess({"readelf", option, file}, options).wait(progress_.stop);
        progress_.throwIfStopped();
        return dump;
    }

    void listVariables() const {
        const std::string dump = readelf("--debug-dump=info", (product_ / "program").string());
        saveAtomically(product_ / spool::variablesFile, HostVariables::fromDebugInfo(dump).bytes());
    }

    const Toolchain& tools_;
    const BuildPlan& plan_;
    fs::path product_;
    const Progress& progress_;
    ToolRunner runner_;
    fs::path work_;
    std::set<std::string> headers_;
    std::mutex adding_;
    std::atomic<bool> sharesDeviceCode_ = false;
};

}  // namespace

Toolchain Toolchain::find(const BuildPlan& plan) {
    if (isWindows) throw Failure(message("service.no-programs"), Blame::Machine);
    std::error_code error;
    const fs::path runtime =
        programFolder().parent_path() / "lib" / "gridlens" / "libgridlens-runtime.so";
    if (!fs::exists(runtime, error))
        throw Failure(message("program.no-runtime", runtime.string()), Blame::Machine);
    if (const auto nvcc = findToolkitProgram("nvcc")) return {*nvcc, runtime};
    throw Failure(message("program.no-nvcc", plan.sources.front().file.path.string()),
                  Blame::Machine);
}

Words Toolchain::build(const BuildPlan& plan, const fs::path& product,
                       const Progress& progress) const {
    return Builder(*this, plan, product, progress).run();
}

}  // namespace gridlens
