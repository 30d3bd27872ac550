#include "app/sim/call_stack.h"

#include <algorithm>

#include "app/ptx/calls.h"
#include "app/ptx/flow_graph.h"
#include "app/sim/block_runner.h"

namespace gridlens::sim {
namespace {

/// For each thread. A GPU's stack is 1 KiB unless the program asks for more.
constexpr int64_t stackBytes = 128 << 10;
constexpr int64_t mostDepth = 4096;
/// A recursion with large arrays still gets this far, if CUDA's limit on local memory lets it.
constexpr int64_t leastDepth = 2;
constexpr int64_t frameAlignment = 16;

bool livesInMemory(const ptx::Variable& variable) {
    return variable.space == ptx::Space::Local ||
           (variable.space == ptx::Space::Param && variable.isArray);
}

/// An upper bound: the registers around any of its calls, its parameters and its return address.
int64_t mostKeptBy(const Layout& layout, const ptx::Function& function) {
    std::size_t registers = 0;
    for (int at = 0; at < std::ssize(function.code); ++at) {
        const ptx::Operand* callee = ptx::calleeOf(function.code[at]);
        if (callee != nullptr &&
            layout.recursive.contains(layout.program().module->function(callee->name))) {
            registers = std::max(registers, ptx::registersAcross(function, at).size());
        }
    }
    return static_cast<int64_t>(registers + function.parameters.size() + 1);
}

uint64_t scaledPlus(uint32_t depth, uint64_t frameBytes, uint64_t start) {
    return start + depth * frameBytes;
}

Slot atDepth(Decoder& decoder, uint64_t start) {
    Layout& layout = decoder.layout();
    const CallStack& stack = layout.program().stack;
    return decoder.derive(perLane<scaledPlus>, stack.depth, layout.constant(stack.frameBytes, true),
                          layout.constant(start, true));
}

uint32_t plus(uint32_t depth, uint32_t by) {
    return depth + by;
}

/// Calls `visit(register, type, lane, memory)` for each value that a call keeps.
template <class Visit>
void forEachKept(Warp& warp, const Op& op, Mask lanes, Visit visit) {
    const CallStack& stack = warp.block().program().stack;
    forEachLane(lanes, [&](int lane) {
        std::byte* memory = warp.local(lane) + warp[stack.depth].narrow[lane] * stack.keptBytes;
        for (const auto& [slot, type] : stack.kept[op.target]) {
            visit(warp[slot], type, lane, memory);
            memory += sizeof(uint64_t);
        }
    });
}

void keep(Warp& warp, const Op& op, Mask lanes) {
    const CallStack& stack = warp.block().program().stack;
    forEachLane(lanes, [&](int lane) {
        const auto depth = static_cast<int>(warp[stack.depth].narrow[lane]);
        if (depth >= stack.deepest) {
            throw Halt(Halt::Reason::StackLimit, warp.lineOf(op), warp.block().index(),
                       warp.index() * warpSize + lane);
        }
        std::memset(warp.local(lane) + stack.frameAt(depth + 1), 0, stack.frameBytes);
    });
    // Saving and restoring registers lane by lane is slow, so it costs extra steps.
    warp.block().spend(std::ssize(stack.kept[op.target]) * std::popcount(lanes) / 2,
                       warp.lineOf(op));
    forEachKept(warp, op, lanes, [](Register& from, ptx::Type type, int lane, std::byte* memory) {
        const uint64_t value = type.kind == ptx::Type::Kind::Predicate ? from.narrow[0]
                               : type.bytes == 8                       ? from.wide[lane]
                                                                       : from.narrow[lane];
        std::memcpy(memory, &value, sizeof value);
    });
}

void restore(Warp& warp, const Op& op, Mask lanes) {
    forEachKept(warp, op, lanes, [](Register& to, ptx::Type type, int lane, std::byte* memory) {
        uint64_t value = 0;
        std::memcpy(&value, memory, sizeof value);
        if (type.kind == ptx::Type::Kind::Predicate) {
            writePredicate(to, static_cast<Mask>(value), laneBit[lane]);
        } else if (type.bytes == 8) {
            to.wide[lane] = value;
        } else {
            to.narrow[lane] = static_cast<uint32_t>(value);
        }
    });
}

}  // namespace

void planCallStack(Layout& layout) {
    Program& program = layout.program();
    layout.recursive = ptx::recursiveFunctions(*program.module, *program.functions.front().source);
    if (layout.recursive.empty()) return;
    CallStack& stack = program.stack;
    int64_t keptValues = 0;
    int64_t frameBytes = 1;
    for (const ptx::Function* function : layout.recursive) {
        int64_t used = 0;
        for (const ptx::Variable& variable : function->variables) {
            if (livesInMemory(variable)) stack.offsets[&variable] = append(used, variable);
            requireLocalBytes(used);
        }
        frameBytes = std::max(frameBytes, used);
        keptValues = std::max(keptValues, mostKeptBy(layout, *function));
    }
    stack.keptBytes = divideRoundingUp(keptValues * 8, frameAlignment) * frameAlignment;
    stack.frameBytes = divideRoundingUp(frameBytes, frameAlignment) * frameAlignment;
    stack.deepest = static_cast<int>(
        std::clamp(stackBytes / (stack.keptBytes + stack.frameBytes), leastDepth, mostDepth));
    stack.bytes = stack.frameAt(stack.deepest + 1);
    stack.frames = std::make_shared<ptx::Variable>(ptx::Variable{
        .name = "call stack", .space = ptx::Space::Local, .bytes = stack.bytes - stack.frameAt(0)});
    program.localBytes = stack.frameAt(0);
    layout.place(*stack.frames);

    // Registers outlive a warp, so the kernel begins by setting the depth.
    stack.depth = layout.newSlots();
    program.ops.push_back(
        {.run = copyRegister<uint32_t>, .out = {stack.depth}, .in = {layout.constant(0, false)}});
    program.sites.emplace_back();
}

Slot addressInFrame(Decoder& decoder, const ptx::Variable& variable, int64_t displacement) {
    const CallStack& stack = decoder.layout().program().stack;
    return atDepth(decoder, decoder.layout().place(*stack.frames).address +
                                stack.offsets.at(&variable) + displacement);
}

Slot offsetInFrame(Decoder& decoder, const ptx::Variable& variable, int deeper) {
    const CallStack& stack = decoder.layout().program().stack;
    return atDepth(decoder, stack.frameAt(deeper) + stack.offsets.at(&variable));
}

int keepRegisters(Decoder& decoder) {
    Layout& layout = decoder.layout();
    const ptx::Function& caller = decoder.function();
    auto& all = layout.program().stack.kept;
    auto& kept = all.emplace_back();
    if (layout.recursive.contains(&caller)) {
        const int index = layout.functionIndex(caller);
        const Slot first = layout.program().functions[index].firstRegister;
        const auto place = static_cast<int>(&decoder.instruction() - caller.code.data());
        kept.push_back({layout.returnSlot(index)});
        for (const int number : ptx::registersAcross(caller, place))
            kept.push_back({first + number, caller.registers[number].type});
        for (const int number : caller.parameters) {
            const ptx::Variable& parameter = caller.variables[number];
            if (!parameter.isArray)
                kept.push_back({layout.parameterSlot(parameter), parameter.type});
        }
    }
    return decoder.emit(keep).target = static_cast<int>(all.size()) - 1;
}

void changeDepth(Decoder& decoder, int by) {
    const Slot depth = decoder.layout().program().stack.depth;
    Op& op = decoder.emit(perLane<plus>);
    op.in = {depth, decoder.layout().constant(static_cast<uint32_t>(by), false)};
    op.out[0] = depth;
}

void restoreRegisters(Decoder& decoder, int kept) {
    decoder.emit(restore).target = kept;
}

}  // namespace gridlens::sim
