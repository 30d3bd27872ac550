#include "app/inspection/thread_trace.h"

#include <algorithm>

#include "app/execution/cell_runs.h"

#include "app/ptx/effects.h"

namespace gridlens {
namespace {

TracedFunction describeFunction(const PreparedLaunch& prepared, const ptx::Function& code) {
    const auto found = prepared.debugInfo().functions.find(code.name);
    if (found == prepared.debugInfo().functions.end()) return {};
    TracedFunction function{found->second.name, {}, scalarTypeOf(found->second.result)};
    for (const ptx::SourceVariable& variable : found->second.variables) {
        if (const auto type = scalarTypeOf(variable.type))
            function.variables.push_back({variable.name, *type, &variable});
        if (variable.type.kind != ptx::SourceType::Kind::Struct) continue;
        for (const auto& member : variable.type.parts) {
            if (const auto type = scalarTypeOf(member)) {
                function.variables.push_back({variable.name + "." + member.memberName, *type,
                                              &variable, member.memberOffset});
            }
        }
    }
    return function;
}

/// Watches one lane, op by op, and reads its variables from wherever the debug information says
/// that they are.
class ThreadTracer : public sim::Observer {
public:
    explicit ThreadTracer(ThreadTrace& trace)
        : trace_(trace),
          prepared_(*trace.prepared),
          program_(prepared_.program()),
          warp_(prepared_.withinBlock(trace.thread) / warpSize),
          lane_(prepared_.withinBlock(trace.thread) % warpSize),
          loopHeads_(program_.ops.size()),
          assigned_(program_.slots) {
        for (int at = 0; at < std::ssize(program_.ops); ++at) {
            const sim::Op& op = program_.ops[at];
            if (op.flow == sim::Flow::Branch && op.target <= at) loopHeads_[op.target] = true;
        }
        enter(0, 0);
        for (std::size_t i = 0; i < frames_[0].values.size(); ++i) {
            const TracedVariable& variable = trace_.functions[0].variables[i];
            const auto& arguments = prepared_.launch().arguments;
            const auto given = std::ranges::find(arguments, variable.name, &Argument::name);
            if (variable.source->isParameter && given != arguments.end())
                frames_[0].values[i] = given->bits;
        }
    }

    bool wantsSteps() const override { return true; }

    void onStep(const sim::Warp& warp, int at, sim::Mask lanes) override {
        if (warp.index() != warp_ || !sim::hasLane(lanes, lane_) || trace_.truncated) return;
        const sim::Op& op = program_.ops[at];
        const sim::Site site = program_.sites[at];
        Frame& frame = frames_.back();
        readVariables(warp, site, frame);

        const int group = groupEntered(frame, at);
        const bool moved =
            frame.step < 0 || trace_.steps[frame.step].group != group || loopHeads_[at];
        if (group >= 0 && moved) beginStep(frame, site, group, loopHeads_[at]);
        if (frame.step >= 0 && trace_.steps[frame.step].group == group) {
            step_ = frame.step;
            trace_.steps[step_].lastInstruction = site.instruction;
            noteResult(warp, op, site);
        }
        for (int i = 0; i < op.count; ++i) assigned_[op.out.at(i)] = true;
        if (op.flow == sim::Flow::Return || op.flow == sim::Flow::Exit) endStep(frame, 0);
        if (op.flow == sim::Flow::Return) leave(site.function);
        if (op.flow != sim::Flow::Call) return;
        const auto depth = program_.stack.bytes > 0 ? warp[program_.stack.depth].narrow[lane_] : 0;
        enter(program_.sites[op.target].function, static_cast<int>(depth));
    }

    void onAccess(const sim::Access& access) override {
        const int matrix = prepared_.matrixOf(access.region);
        if (matrix < 0 || access.warp != warp_ || !sim::hasLane(access.attempted(), lane_) ||
            trace_.truncated)
            return;
        forEachCellOfLane(access, prepared_.matrices()[matrix], lane_,
                          [&](std::int64_t cell, std::uint64_t bits) {
                              trace_.accesses.push_back({{matrix, ElementIndex{cell}},
                                                         access.kind,
                                                         !sim::hasLane(access.lanes, lane_),
                                                         step_,
                                                         events() - 1,
                                                         bits});
                          });
    }

    void onPrint(int thread, int /*line*/, std::string_view text) override {
        if (thread == warp_ * warpSize + lane_ && !trace_.truncated) trace_.printed += text;
    }

private:
    struct Frame {
        Values values;
        int depth = 0;  ///< On the stack of recursive calls.
        int step = -1;
        int lastOp = -1;
        int skippedLine = 0;
    };

    /// Where branches join, the code has no line of its own and carries that of the code above it.
    /// A thread that jumps there has not run that line.
    int groupEntered(Frame& frame, int at) const {
        const int line = program_.ops[at].line;
        const bool jumped = frame.lastOp >= 0 && at > 0 && at != frame.lastOp + 1;
        const bool inherited =
            jumped && program_.ops[at - 1].line == line && program_.ops[frame.lastOp].line != line;
        frame.skippedLine = !loopHeads_[at] && (inherited || line == frame.skippedLine) ? line : 0;
        frame.lastOp = at;
        return frame.skippedLine != 0 ? -1 : trace_.source.groupAt(line);
    }

    int events() const { return static_cast<int>(trace_.recording.events.size()); }

    void forgetRegisters(int function) {
        const auto& [code, firstRegister] = program_.functions[function];
        std::fill_n(assigned_.begin() + firstRegister, code->registers.size(), false);
    }

    void enter(int function, int depth) {
        frames_.push_back({Values(trace_.functions[function].variables.size()), depth});
        forgetRegisters(function);
    }

    /// An outer call of the same function must not take this one's registers for its own.
    void leave(int function) {
        frames_.pop_back();
        forgetRegisters(function);
    }

    /// Where a variable of the PTX starts in the thread's local memory, and its size.
    std::optional<std::pair<std::int64_t, std::int64_t>> localPlace(
        int function, const std::string& symbol) const {
        const auto& variables = program_.functions[function].source->variables;
        const auto declared = std::ranges::find(variables, symbol, &ptx::Variable::name);
        if (declared == variables.end()) return std::nullopt;
        const sim::CallStack& stack = program_.stack;
        if (const auto found = stack.offsets.find(&*declared); found != stack.offsets.end()) {
            return std::pair(stack.frameAt(frames_.back().depth) + found->second, declared->bytes);
        }
        const sim::Placed* placed = program_.variableNamed(symbol);
        if (placed == nullptr || placed->kind != sim::RegionKind::Local) return std::nullopt;
        return std::pair(placed->storageOffset, placed->variable->bytes);
    }

    std::optional<std::uint64_t> read(const sim::Warp& warp, int function,
                                      const TracedVariable& variable,
                                      const ptx::VariableLocation& home) const {
        if (home.registerIndex >= 0) {
            const auto& [code, firstRegister] = program_.functions[function];
            const sim::Slot slot = firstRegister + home.registerIndex;
            const ptx::Type type = code->registers[home.registerIndex].type;
            if (!assigned_[slot] || variable.source->type.kind == ptx::SourceType::Kind::Struct)
                return std::nullopt;
            if (type.kind == ptx::Type::Kind::Predicate) return warp[slot].narrow[0] >> lane_ & 1;
            return type.bytes == 8 ? warp[slot].wide[lane_] : warp[slot].narrow[lane_];
        }
        const auto place = localPlace(function, home.symbol);
        const std::int64_t offset = home.offset + variable.offset;
        if (!place || offset + variable.type.bytes > place->second) return std::nullopt;
        std::uint64_t bits = 0;
        std::memcpy(&bits, warp.local(lane_) + place->first + offset, variable.type.bytes);
        return bits;
    }

    void readVariables(const sim::Warp& warp, sim::Site site, Frame& frame) const {
        const auto& variables = trace_.functions[site.function].variables;
        for (std::size_t i = 0; i < variables.size(); ++i) {
            for (const ptx::VariableLocation& home : variables[i].source->homes) {
                if (site.instruction < home.begin || site.instruction >= home.end) continue;
                if (const auto bits = read(warp, site.function, variables[i], home))
                    frame.values[i] = bits;
            }
        }
    }

    void endStep(Frame& frame, int nextLine) {
        if (frame.step < 0) return;
        trace_.steps[frame.step].after = frame.values;
        trace_.steps[frame.step].nextLine = nextLine;
        frame.step = -1;
    }

    void beginStep(Frame& frame, sim::Site site, int group, bool atLoopHead) {
        endStep(frame, trace_.source.groups()[group].firstLine);
        trace_.truncated = trace_.steps.size() >= ThreadTrace::mostSteps;
        if (trace_.truncated) return;
        frame.step = static_cast<int>(trace_.steps.size());
        trace_.steps.push_back({.function = site.function,
                                .group = group,
                                .firstInstruction = site.instruction,
                                .atLoopHead = atLoopHead,
                                .event = events(),
                                .before = frame.values});
    }

    void noteResult(const sim::Warp& warp, const sim::Op& op, sim::Site site) {
        const ptx::Function& code = *program_.functions[site.function].source;
        const auto type = trace_.functions[site.function].resultType;
        if (!type || code.results.empty() || site.instruction >= std::ssize(code.code)) return;
        const ptx::Instruction& instruction = code.code[site.instruction];
        if (effectsOf(instruction).memory != ptx::MemoryUse::Store ||
            instruction.operands[0].kind != ptx::Operand::Kind::Variable ||
            instruction.operands[0].index != code.results[0]) {
            return;
        }
        trace_.steps[step_].returned =
            type->bytes == 8 ? warp[op.in[0]].wide[lane_] : warp[op.in[0]].narrow[lane_];
    }

    ThreadTrace& trace_;
    const PreparedLaunch& prepared_;
    const sim::Program& program_;
    int warp_;
    int lane_;
    std::vector<bool> loopHeads_;
    std::vector<bool> assigned_;  ///< By slot: a register holds another thread's value until then.
    std::vector<Frame> frames_;   ///< The calls that the thread is in, the kernel first.
    int step_ = 0;
};

}  // namespace

const ThreadAccess* ThreadTrace::firstAccess(
    const std::function<bool(const ThreadAccess&)>& wanted) const {
    const ThreadAccess* read = nullptr;
    for (const ThreadAccess& access : accesses) {
        if (!wanted(access)) continue;
        if (access.kind != sim::AccessKind::Read) return &access;
        if (read == nullptr) read = &access;
    }
    return read;
}

const ThreadAccess* ThreadTrace::accessTo(MatrixCell cell) const {
    return firstAccess([cell](const ThreadAccess& access) { return access.cell == cell; });
}

const ThreadAccess* ThreadTrace::mainAccess() const {
    return firstAccess([this](const ThreadAccess& access) {
        return !prepared->matrices()[access.cell.matrix].isShared;
    });
}

int ThreadTrace::stepAtEvent(int event) const {
    return static_cast<int>(std::ranges::upper_bound(steps, event, {}, &ThreadStep::event) -
                            steps.begin()) -
           1;
}

ThreadTrace follow(const PreparedLaunchPtr& prepared, ThreadNumber thread,
                   const Progress& progress) {
    ThreadTrace trace{prepared, thread, SourceText(prepared->launch().kernel().source)};
    for (const auto& function : prepared->program().functions)
        trace.functions.push_back(describeFunction(*prepared, *function.source));
    Recorder recorder(*prepared, trace.recording);
    ThreadTracer follower(trace);
    prepared->replay(prepared->blockOf(thread), {&recorder, &follower}, progress);
    for (ThreadStep& step : trace.steps) {
        if (step.after.size() != step.before.size()) step.after = step.before;  // It was cut short.
    }
    return trace;
}

}  // namespace gridlens
