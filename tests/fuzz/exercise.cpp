#include "tests/fuzz/exercise.h"

#include "app/message/message.h"
#include "app/message/progress.h"
#include "app/ptx/debug_info.h"
#include "app/sim/block_runner.h"
#include "tests/support/pointer_to.h"

namespace gridlens {
namespace {

class Impatient : public sim::Observer {
public:
    bool wantsSteps() const override { return true; }
    void onStep(const sim::Warp& /*warp*/, int /*op*/, sim::Mask /*lanes*/) override {
        if (++steps_ > 3000) throw Cancelled();
    }

private:
    int steps_ = 0;
};

/// Every parameter points at one small matrix.
void runBlock(const sim::Program& program) {
    const Buffer matrix{"A", int32, Dim3{64}, Fill{.perIndex = 1}};
    const std::vector arguments(program.parameterOffsets.size(), pointerTo(matrix, 0));
    const sim::Device device(program, {Dim3{2}, Dim3{40}, 256},
                             std::array{sim::Allocation{&matrix}}, arguments);
    Impatient observer;
    try {
        sim::BlockRunner(device, {&observer}).run({});
    } catch (const sim::Halt&) {
    } catch (const Cancelled&) {
    }
}

/// Whether it got to its end.
template <class Work>
bool unlessRefused(Work work) {
    try {
        work();
        return true;
    } catch (const Failure&) {
        return false;
    }
}

}  // namespace

int exercisePtx(std::string_view text) {
    std::shared_ptr<const ptx::Module> module;
    if (!unlessRefused([&] { module = sim::prepare(text); })) return 0;
    unlessRefused([&] { ptx::readDebugInfo(*module); });
    int ran = 0;
    for (const ptx::Function& function : module->functions) {
        if (function.isKernel)
            ran += unlessRefused([&] { runBlock(sim::decode(module, function.name)); }) ? 1 : 0;
    }
    return ran;
}

}  // namespace gridlens
