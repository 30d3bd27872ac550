#include <fmt/format.h>

#include <cmath>

#include "app/sim/block_runner.h"
#include "tests/conformance/trial.h"
#include "tests/support/pointer_to.h"
#include "tests/support/refusal.h"

namespace gridlens::conformance {
namespace {

class FaultCounter : public sim::Observer {
public:
    void onAccess(const sim::Access& access) override {
        faults += std::popcount(access.outside | access.misaligned);
    }

    int faults = 0;
};

/// Trials that share a text come one after another, and it is read once for them all.
sim::Program programOf(const Trial& trial) {
    static std::shared_ptr<const std::string> text;
    static std::shared_ptr<const ptx::Module> module;
    if (text != trial.ptx) module = sim::prepare(*trial.ptx);
    text = trial.ptx;
    return sim::decode(module, trial.entry);
}

Bytes simulate(const Trial& trial, FaultCounter& counter) {
    Bytes in = trial.in;
    Bytes out(trial.outBytes(), '\0');
    constexpr ScalarType byte{ScalarType::Kind::Unsigned, 1};
    const Buffer inBuffer{"in", byte, Dim3{std::ssize(in)}};
    const Buffer outBuffer{"out", byte, Dim3{std::ssize(out)}};
    const std::array<sim::Allocation, 2> allocations{
        {{&inBuffer, reinterpret_cast<std::byte*>(in.data())},
         {&outBuffer, reinterpret_cast<std::byte*>(out.data())}}};
    const sim::Program program = programOf(trial);
    const int blocks = trial.threads / Trial::blockThreads;
    const sim::Device device(
        program, {Dim3{blocks}, Dim3{Trial::blockThreads}, Trial::dynamicSharedBytes}, allocations,
        std::array{pointerTo(inBuffer, 0), pointerTo(outBuffer, 1)});
    sim::BlockRunner runner(device, {&counter});
    for (int block = 0; block < blocks; ++block) runner.run({block});
    return out;
}

std::uint64_t bitsAt(const Bytes& bytes, std::size_t column, int index, int size) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &bytes.at(column + std::size_t{1} * index * size), size);
    return bits;
}

bool isNear(std::uint64_t ours, std::uint64_t theirs, ScalarType type, const Tolerance& tolerance) {
    const double a = type.valueOf(ours);
    const double b = type.valueOf(theirs);
    if (std::isnan(a) || std::isnan(b)) return std::isnan(a) && std::isnan(b);
    // The simulator's result is itself rounded, by up to half a unit in the last place.
    const double ulp = std::abs(type.valueOf(ours ^ 1) - a);
    const double allowed = std::max(tolerance.absolute, tolerance.relative * std::abs(a));
    const auto apart = static_cast<double>(std::max(ours, theirs) - std::min(ours, theirs));
    return apart <= tolerance.ulps || (allowed > 0 && std::abs(a - b) <= allowed + ulp / 2);
}

/// Of two NaN doubles, a GPU passes on the one that ptxas happened to put in the favoured place.
bool hasRivalNans(const Trial& trial, int index) {
    int nans = 0;
    for (int i = 0; i < std::ssize(trial.operands); ++i) {
        if (trial.operands[i] != ptx::Type{ptx::Type::Kind::Float, 8}) return false;
        nans += std::isnan(std::bit_cast<double>(bitsAt(trial.in, 0, i * trial.cases + index, 8)));
    }
    return nans > 1;
}

bool agree(const Trial& trial, const Column& column, int index, std::uint64_t ours,
           std::uint64_t theirs) {
    const Tolerance& tolerance = column.tolerance;
    if (ours == theirs) return true;
    if (hasRivalNans(trial, index))
        return std::isnan(std::bit_cast<double>(ours)) && std::isnan(std::bit_cast<double>(theirs));
    if (tolerance.isExact()) return false;
    const ScalarType first{ScalarType::Kind::Float, trial.operands.front().bytes};
    const double operand = first.valueOf(bitsAt(trial.in, 0, index, first.bytes));
    if (std::isfinite(operand) && std::abs(operand) > tolerance.within) return true;
    if (column.type.kind != ptx::Type::Kind::HalfPair)
        return isNear(ours, theirs, {ScalarType::Kind::Float, column.type.bytes}, tolerance);
    return isNear(ours & 0xffff, theirs & 0xffff, float16, tolerance) &&
           isNear(ours >> 16, theirs >> 16, float16, tolerance);
}

std::string operandsText(const Trial& trial, int index) {
    std::string text = fmt::format("case {}", index);
    std::size_t start = 0;
    for (const ptx::Type type : trial.operands) {
        text += fmt::format(" {:#x}", bitsAt(trial.in, start, index, type.bytes));
        start += std::size_t{1} * trial.cases * type.bytes;
    }
    return text;
}

}  // namespace

std::string disagreements(const Trial& trial, const Bytes& fromGpu) {
    constexpr int mostShown = 4;
    if (fromGpu.size() != trial.outBytes()) return "There is no recording of this trial as it is.";
    FaultCounter counter;
    Bytes simulated;
    if (auto why = refusal([&] { simulated = simulate(trial, counter); }); why != "accepted")
        return why;
    std::string text =
        counter.faults > 0 ? fmt::format("{} accesses failed\n", counter.faults) : "";
    if (simulated == fromGpu) return text;
    std::size_t start = 0;
    for (const Column& column : trial.results) {
        int wrong = 0;
        for (int i = 0; i < trial.cases; ++i) {
            const std::uint64_t ours = bitsAt(simulated, start, i, column.type.bytes);
            const std::uint64_t theirs = bitsAt(fromGpu, start, i, column.type.bytes);
            if (agree(trial, column, i, ours, theirs) || ++wrong > mostShown) continue;
            text += fmt::format("  {}, {}: simulator {:#x}, GPU {:#x}\n", column.name,
                                operandsText(trial, i), ours, theirs);
        }
        if (wrong > mostShown) text += fmt::format("  and {} more\n", wrong - mostShown);
        start += std::size_t{1} * trial.cases * column.type.bytes;
    }
    return text;
}

}  // namespace gridlens::conformance
