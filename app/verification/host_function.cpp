#include "app/verification/host_function.h"

#include "app/execution/prepared_launch.h"

namespace gridlens {
namespace {

/// Stops at the first access that is outside its matrix.
class OverrunStopper : public sim::Observer {
public:
    struct Overrun {
        int line = 0;
        std::string matrix;
    };

    void onAccess(const sim::Access& access) override {
        if (access.region == nullptr || access.outside != 0)
            throw Overrun{access.line, access.region != nullptr ? access.region->name : "?"};
    }
};

}  // namespace

std::optional<Message> runHostFunction(const Launch& launch, HostData& data,
                                       const Progress& progress) {
    const HostFunction& function = launch.kernel().hostFunction.value();
    if (function.whyNoPtx)
        return message("host-function.not-simulated", function.name, *function.whyNoPtx);
    Launch alone = launch;
    alone.scene.kernel = std::make_shared<Kernel>(
        Kernel{.entry = HostFunction::entry, .optimisedPtx = function.ptx});
    alone.grid = alone.block = {};
    alone.stepBudget = alone.sharedBytes = 0;
    try {
        const PreparedLaunch prepared(alone, Form::Optimised, &data);
        OverrunStopper stopper;
        sim::BlockRunner(prepared.device(), {&stopper}, progress.stop).run({});
    } catch (const OverrunStopper::Overrun& overrun) {
        return message("host-function.overrun", function.name, overrun.line, overrun.matrix);
    } catch (const sim::Halt& halt) {
        return halt.reason == sim::Halt::Reason::StepLimit
                   ? message("host-function.too-long", function.name, sim::stepBudget)
                   : message("host-function.stopped", function.name, halt.line);
    } catch (const Failure& failure) {
        return message("host-function.not-simulated", function.name, failure.reason());
    }
    return std::nullopt;
}

}  // namespace gridlens
