#include <fmt/format.h>

#include <future>
#include <random>
#include <set>

#include "app/compiler/compilers.h"
#include "app/system/platform.h"
#include "tests/conformance/trial.h"
#include "tests/support/test_data.h"

// The trials that are written in CUDA: the maths library, and whole kernels.
namespace gridlens::conformance {
namespace {

/// Each trial once for each form of the PTX.
void addForms(std::vector<Trial>& all, const std::vector<Trial>& trials, const Compiled& compiled,
              const std::string& compiler) {
    for (const auto& [form, text] :
         {std::pair{"debug", &compiled.debugPtx}, {"optimised", &compiled.optimisedPtx}}) {
        const auto ptx = std::make_shared<std::string>(*text);
        for (Trial trial : trials) {
            trial.name += fmt::format(" ({}, {})", compiler, form);
            trial.ptx = ptx;
            all.push_back(std::move(trial));
        }
    }
}

std::string spelled(const std::string& type) {
    static const std::map<std::string, std::string> names{
        {"f16", "__half"},    {"f16x2", "__half2"},
        {"f32", "float"},     {"f64", "double"},
        {"s32", "int"},       {"u32", "unsigned"},
        {"s64", "long long"}, {"u64", "unsigned long long"}};
    return names.at(type);
}

/// One kernel for all the rows that take the same operands.
std::string mathsKernel(Trial& trial, const std::vector<Row>& rows) {
    std::string text = fmt::format(
        "extern \"C\" __global__ void {}(const char* in, char* out) {{\n"
        "int i = blockIdx.x * blockDim.x + threadIdx.x, n = 0; float f = 0, g = 0; double x = 0, y "
        "= 0;\n",
        trial.entry);
    int offset = 0;
    for (std::size_t i = 0; i < trial.operands.size(); ++i) {
        text += fmt::format("{0} {1} = ((const {0}*)(in + {2}))[i];\n",
                            spelled(rows.front().types[i + 1]), "abc"[i], offset);
        offset += trial.cases * trial.operands[i].bytes;
    }
    for (const Row& row : rows) {
        text += fmt::format("(({}*)(out + {}))[i] = ({});\n", spelled(row.types.front()),
                            trial.outBytes(), row.code);
        trial.results.push_back({row.code, storedType(row.types.front()), row.tolerance});
    }
    return text + "}\n";
}

std::vector<Trial> kernelsIn(const std::string& source) {
    constexpr int cells = 1024;
    Trial trial{.threads = 2 * Trial::blockThreads,
                .cases = cells,
                .results = {{"out", storedType("b32")}}};
    std::mt19937 random(1);
    for (int i = 0; i < cells; ++i) {
        const auto value = static_cast<std::int32_t>(random() % 1000);
        trial.in.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
    std::vector<Trial> trials;
    constexpr std::string_view lead = "extern \"C\" __global__ void ";
    for (const auto& line : splitAt(source, '\n')) {
        if (!line.starts_with(lead)) continue;
        trial.name = trial.entry = line.substr(lead.size(), line.find('(') - lead.size());
        trials.push_back(trial);
    }
    return trials;
}

}  // namespace

std::vector<Trial> mathsTrials(int randomCases) {
    std::map<std::vector<std::string>, std::vector<Row>> byOperands;
    for (const Row& row : readRows("maths.txt"))
        byOperands[{row.types.begin() + 1, row.types.end()}].push_back(row);
    std::string source = "#include <cuda_fp16.h>\n";
    std::vector<Trial> trials;
    for (const auto& [operands, rows] : byOperands) {
        Trial& trial = trials.emplace_back(Trial{.entry = "maths"});
        for (const auto& type : operands) trial.entry += "_" + type;
        trial.name = trial.entry;
        chooseOperands(trial, operands, randomCases);
        source += mathsKernel(trial, rows);
    }
    std::vector<Trial> all;
    addForms(all, trials, compileKernels({source}, {}), "NVRTC");
    return all;
}

std::vector<Trial> kernelTrials() {
    std::set<std::filesystem::path> files;
    for (const auto& file : std::filesystem::directory_iterator(folder / "kernels"))
        files.insert(file.path());
    // As one source, since most of a compiler's time goes on the headers.
    std::string source;
    for (const auto& file : files) source += readText(file);
    auto byNvcc = std::async(isWindows ? std::launch::deferred : std::launch::async,
                             [&source] { return compileWithNvcc({source}, {}); });
    std::vector<Trial> all;
    addForms(all, kernelsIn(source), compileKernels({source}, {}), "NVRTC");
    if (!isWindows) addForms(all, kernelsIn(source), byNvcc.get(), "nvcc");
    return all;
}

}  // namespace gridlens::conformance
