#include "ui/cli/scene_options.h"

#include <csignal>

#include "app/catalogue/catalogue.h"
#include "app/compiler/kernel_file.h"
#include "app/model/launch.h"
#include "app/scenes/saved_scene.h"
#include "app/system/files.h"
#include "app/system/interruption.h"
#include "ui/cli/terminal.h"
#include "ui/words/fill_text.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

std::string trimmed(const std::string& text) {
    return QString::fromStdString(text).trimmed().toStdString();
}

/// NAME=VALUE, each name once.
std::map<std::string, std::string> pairsFrom(const std::vector<std::string>& bindings,
                                             Message (*refusal)(const std::string&)) {
    std::map<std::string, std::string> settings;
    for (const auto& binding : bindings) {
        const auto equals = binding.find('=');
        const std::string name = trimmed(binding.substr(0, equals));
        if (equals == std::string::npos || name.empty()) throw Failure(refusal(binding));
        if (!settings.emplace(name, trimmed(binding.substr(equals + 1))).second) {
            throw Failure(message("usage.repeated-argument", name));
        }
    }
    return settings;
}

/// No id of the catalogue has a dot or a slash.
bool namesFile(const std::string& argument) {
    return argument.find_first_of("./") != std::string::npos;
}

/// Ctrl-C ends the command as usual, but only after the compiler and its temporary files are gone.
template <class Compile>
auto interruptibly(Compile compile) {
    std::optional<Interruption> interruption(std::in_place);
    try {
        auto result = compile(Progress{interruption->token()});
        if (interruption->signal() != 0) throw Cancelled();
        return result;
    } catch (const Cancelled&) {
        const int signal = interruption->signal();
        interruption.reset();
        std::raise(signal);
        throw;
    }
}

KernelPtr compileFile(const KernelSource& source) {
    return interruptibly([&](const Progress& progress) { return compileSource(source, progress); });
}

Scene sceneInFile(const std::string& file) {
    const SavedLaunch saved = loadScene(file).launch;
    return interruptibly([&](const Progress& progress) { return realise(saved, progress); });
}

KernelPtr editFrom(const std::string& file, const std::string& like) {
    KernelSource source = readKernelSource(file);
    source.original = findKernel(like);
    KernelPtr kernel = compileFile(source);
    if (kernel->cpu == nullptr) throw Failure(message("usage.unlike", file, like));
    return kernel;
}

void showBindings(const Launch& launch) {
    QStringList lines{
        Cli::tr("%1 is given these; --arg NAME=VALUE or --shape NAME=8x6 changes one:")
            .arg(fromUtf8(launch.kernel().id))};
    for (const Argument& argument : launch.arguments) {
        const QString name = fromUtf8(argument.name);
        if (!argument.isPointer()) {
            lines << name + " = " + fromUtf8(argument.type.text(argument.bits));
            continue;
        }
        const Buffer& buffer = launch.buffers[argument.buffer];
        const auto given = launch.scene.arguments.find(buffer.name);
        lines << (buffer.output ? Cli::tr("%1: %2 %3, output, filled with %4")
                                : Cli::tr("%1: %2 %3, input, filled with %4"))
                     .arg(name, fromUtf8(toText(buffer.shape)), fromUtf8(buffer.type.name()),
                          given != launch.scene.arguments.end() ? fromUtf8(given->second)
                                                                : contentsOf(buffer));
    }
    if (lines.size() > 1) printMessage(lines.join(QStringLiteral("\n  ")));
}

}  // namespace

std::vector<Option> settingOptions() {
    return {
        {"--shared", Cli::tr("Bytes of dynamic shared memory for each block"), "BYTES"},
        {"--arg", Cli::tr("A number for a parameter, or a fill such as row+column for a matrix"),
         "NAME=VALUE", Option::Takes::Many}};
}

Scene settingsFrom(const Arguments& arguments) {
    return {.arguments = pairsFrom(
                arguments.values("--arg"),
                [](const std::string& typed) { return message("usage.bad-argument", typed); }),
            .sharedBytes = parseSharedBytes(trimmed(arguments.value("--shared").value_or("0")))};
}

std::vector<Option> sceneOptions(const std::vector<Option>& own) {
    std::vector<Option> options{
        {.name = "KERNEL",
         .help = Cli::tr("An id from gridlens list, file.cu, file.cu:name or scene.toml"),
         .required = true},
        {"--size", Cli::tr("Columns x rows of the matrices"), "8x6"},
        {"--block", Cli::tr("Threads in a block"), "4x2"},
        {"--grid", Cli::tr("Blocks in the grid; by default, enough to cover the size"), "2x3"},
        {"--shape", Cli::tr("A matrix's shape, if it is not the size"), "NAME=8x6",
         Option::Takes::Many},
        {"--like",
         Cli::tr("The file is an edit of this catalogue kernel, with its launch and CPU version"),
         "ID"},
    };
    std::ranges::copy(settingOptions(), std::back_inserter(options));
    options.insert(options.end(), own.begin(), own.end());
    return options;
}

Scene sceneFrom(const Arguments& arguments) {
    const std::string kernel = arguments.value("KERNEL").value();
    const auto like = arguments.value("--like");
    Scene scene = extensionOf(kernel) == "toml"
                      ? sceneInFile(kernel)
                      : Scene{like ? editFrom(kernel, *like) : kernelFrom(kernel)};
    const Scene settings = settingsFrom(arguments);
    for (const auto& [name, value] : settings.arguments) scene.arguments[name] = value;
    if (arguments.value("--shared")) scene.sharedBytes = settings.sharedBytes;
    for (const auto& [name, extent] :
         {std::pair{"--size", &scene.size}, {"--block", &scene.block}, {"--grid", &scene.grid}}) {
        if (const auto typed = arguments.value(name)) *extent = parseDimensions(*typed, name);
    }
    for (const auto& [name, shape] :
         pairsFrom(arguments.values("--shape"),
                   [](const std::string& typed) { return message("usage.bad-shape", typed); })) {
        scene.shapes[name] = parseDimensions(shape, "--shape " + name);
    }
    if (namesFile(kernel)) showBindings(resolve(scene));
    return scene;
}

KernelPtr kernelFrom(const std::string& argument) {
    return namesFile(argument) ? compileFile(readKernelSource(argument)) : findKernel(argument);
}

}  // namespace gridlens
