#include "app/native/source.h"

#include <bit>
#include <cstddef>
#include <set>

#include "app/native/formulas.h"
#include "app/native/values.h"
#include "app/sim/warp.h"

namespace gridlens::native {
namespace {

using sim::Op;

constexpr int halfOfWarp = warpSize / 2;

#define FIELD(type, object, holder, name) \
    fmt::format("*({}*)({} + {})", type, object, offsetof(holder, name))
#define IN_FRAME(type, name) FIELD(type, "frame", sim::NativeFrame, name)
#define IN_WINDOW(type, name) FIELD(type, "window", sim::Window, name)

class SourceWriter {
public:
    SourceWriter(const sim::Program& program, int vectorBytes)
        : program_(program), code_(*program.fast), values_(code_, vectorBytes, text_) {
        values_.write("#define VECTOR_BYTES {}\n{}", vectorBytes, preludeTexts().front().second);
        for (int at = count() - 1; at >= 0; --at) {
            const Op& op = code_.ops[at];
            if (op.flow != sim::Flow::Branch || op.guard == sim::allTrueSlot) continue;
            meetings_.insert(op.reconverge);
            if (!isPlainIf(at)) continue;
            plainIfs_.insert(at);
            endsOfPlainIfs_.insert(op.target);
        }
    }

    std::string run() && {
        values_.write("extern \"C\" int {}(char* frame, int at, Word lanes, int stopAt) {{",
                      entryName);
        values_.write("char* const registers = {};", IN_FRAME("char*", registers));
        values_.write("#define WARP {}\n#define OP(at) ({} + (at) * {})", IN_FRAME("void*", warp),
                      IN_FRAME("char*", ops), sizeof(Op));
        values_.write("#define STEPS {}\n#define POLLS {}", IN_FRAME("long long", steps),
                      IN_FRAME("long long", polls));
        values_.write("#define EARLIER_STEPS {}", IN_FRAME("long long", earlierSteps));
        for (const int end : endsOfPlainIfs_) values_.write("Word waiting{} = 0;", end);
        values_.write("switch (at) {{");
        for (int at = 0; at < count(); ++at) {
            if (startsStretch(at)) values_.write("case {0}: goto at{0};", at);
        }
        values_.write("default: __builtin_unreachable(); }}");
        for (int at = 0; at < count();) at = writeStretch(at);
        values_.write("}}");
        return std::move(text_);
    }

private:
    using Width = Value::Width;

    int count() const { return static_cast<int>(code_.ops.size()); }
    bool startsStretch(int at) const {
        return at == 0 || code_.stretches[at] != code_.stretches[at - 1];
    }

    /// Whether the branch only skips arithmetic, accesses and other such branches. The lanes that
    /// take it then wait here, and not in the warp.
    bool isPlainIf(int at) const {
        const Op& branch = code_.ops[at];
        if (branch.target <= at || branch.target != branch.reconverge) return false;
        for (int inner = at + 1; inner < branch.target; ++inner) {
            const Op& op = code_.ops[inner];
            const bool isNested = plainIfs_.contains(inner) && op.target <= branch.target;
            if (op.flow == sim::Flow::Poll || (code_.changesFlow(inner) && !isNested)) return false;
        }
        return true;
    }

    /// Returns the start of the next one.
    int writeStretch(int first) {
        values_.forgetAll();
        values_.write("at{}: {{", first);
        if (endsOfPlainIfs_.contains(first)) {
            values_.write("if (waiting{0} != 0) {{ lanes |= waiting{0}; waiting{0} = 0;", first);
            values_.write("EARLIER_STEPS += STEPS; STEPS = POLLS = 0; }}");
        }
        if (meetings_.contains(first)) values_.write("if (stopAt == {0}) return {0};", first);
        int at = first;
        if (code_.changesFlow(at)) {
            writeFlow(at++);
        } else {
            for (bool more = true; more; more = !startsStretch(++at)) writeOp(at);
            values_.write("STEPS += {};", at - first);
        }
        values_.write("}}");
        return at;
    }

    std::string guardedLanes(const Op& op) {
        return fmt::format("(lanes & ({} ^ {}U))",
                           values_.read(op.guard, Width::Predicate).parts.front(), op.guardFlip);
    }

    /// The warp's own code splits lanes, ends a turn, and runs all that is no branch.
    void writeFlow(int at) {
        const Op& op = code_.ops[at];
        if (op.flow != sim::Flow::Branch) return values_.write("return {};", at);
        values_.write("const Word taken = {};", guardedLanes(op));
        values_.write("if (taken != 0) {{");
        if (plainIfs_.contains(at)) {
            // If the turn cannot end before the target, no branch on the way returns either.
            values_.write("if (STEPS + POLLS + {} >= {}) return {};", op.target - at,
                          sim::turnLength, at);
            values_.write("if (taken != lanes) {{ waiting{} |= taken; lanes ^= taken; }} else",
                          op.target);
        } else {
            values_.write(
                "if (taken != lanes || STEPS + POLLS + 1 >= {0}{1}) return {2};", sim::turnLength,
                plainIfs_.empty() ? "" : fmt::format(" || EARLIER_STEPS >= {}", sim::turnLength),
                at);
        }
        values_.write("{{ ++STEPS; goto at{}; }} }}\n++STEPS;", op.target);
    }

    void writeOp(int at) {
        const Op& op = code_.ops[at];
        if (sim::isRemoved(op) || op.flow == sim::Flow::Branch) return;
        if (op.flow == sim::Flow::Poll) values_.write("POLLS += {};", sim::pollWeight);
        if (op.guard == sim::allTrueSlot && op.inner == nullptr) {
            if (sim::isAccess(op.role) && op.count == 1 && op.elementBytes >= 4)
                return writeAccess(at);
            if (const auto formula = formulaOf(program_, at)) return compute(op, *formula);
            if (readIndex(at)) return;
        }
        const std::string lanes = guardedLanes(op);
        for (const sim::Slot slot : op.in) values_.spill(slot);
        values_.write("if ({0} != 0) (*(Handler*)OP({1}))(WARP, OP({1}), {0});", lanes, at);
        for (const sim::Slot slot : op.out) values_.forget(slot);
        values_.forgetStored();
    }

    /// threadIdx or blockIdx.
    bool readIndex(int at) {
        const ptx::Instruction& instruction = *instructionAt(program_, at);
        if (instruction.name != "mov.u32") return false;
        const std::string& name = instruction.operands.at(1).name;
        if (!name.starts_with("%tid") && !name.starts_with("%ctaid")) return false;
        const Op& op = code_.ops[at];
        std::vector<std::string> parts(values_.partsOf(Width::Narrow));
        for (int part = 0; std::string & each : parts) {
            each = name.starts_with("%tid")
                       ? fmt::format("((u32*)({} + {}))[{}]", IN_FRAME("char*", threadIndices),
                                     op.immediate * sizeof(sim::Register), part++)
                       : fmt::format("u32{{}} + (Word)({})[{}]", IN_FRAME("Long*", blockIndex),
                                     op.immediate);
        }
        values_.set(op.out[0], values_.named(Width::Narrow, parts));
        return true;
    }

    /// One part of an operand, converted to the formula's type.
    std::string operandOf(const Formula& formula, int index, const Value& value, int part) const {
        const std::string& type = formula.operands[index];
        const Width width = widthOf(formula.type);
        if (value.width == Width::Predicate && width == Width::Predicate) return value.parts[0];
        if (value.width == Width::Predicate)
            return fmt::format("({} >> {})", value.parts[0], part * values_.lanesInPart(width));
        if (type == formula.type) return fmt::format("(({}){})", type, value.parts[part]);
        const std::string given =
            value.width == width
                ? fmt::format("({}){}", type, value.parts[part])
                : fmt::format("({}_half)half({}, {})", type, value.parts[part / 2], part % 2);
        return fmt::format("__builtin_convertvector({}, {})", given, formula.type);
    }

    void compute(const Op& op, const Formula& formula) {
        const Width width = widthOf(formula.type);
        std::vector<Value> operands;
        for (const std::string& type : formula.operands)
            operands.push_back(
                values_.read(op.in.at(operands.size()), widthOf(type), formula.isFloatArithmetic));
        std::vector<std::string> parts;
        for (int part = 0; part < values_.partsOf(width); ++part) {
            std::array<std::string, 3> given;
            for (int i = 0; i < std::ssize(operands); ++i)
                given.at(i) = operandOf(formula, i, operands[i], part);
            parts.push_back(
                fmt::format(fmt::runtime(formula.expression), given[0], given[1], given[2]));
        }
        Value result = values_.named(widthOf(formula.result), narrowed(formula, parts));
        result.hasAnyNan = formula.isFloatArithmetic && formula.result == "f32";
        values_.set(op.out[0], result);
    }

    /// From the formula's type to that of its result.
    std::vector<std::string> narrowed(const Formula& formula,
                                      const std::vector<std::string>& parts) const {
        const Width width = widthOf(formula.type);
        if (widthOf(formula.result) == width) return parts;
        std::vector<std::string> results;
        if (formula.result == "pred") {
            std::string mask = "0";
            for (int part = 0; const std::string& each : parts)
                mask += fmt::format(" | bitsOf((s{})({})) << {}", formula.type.substr(1), each,
                                    part++ * values_.lanesInPart(width));
            return {mask};
        }
        const auto halfOf = [&](const std::string& part) {
            return fmt::format("(u32_half)__builtin_convertvector({}, {}_half)", part,
                               formula.result);
        };
        for (std::size_t part = 0; part < parts.size(); part += 2)
            results.push_back(
                fmt::format("joined({}, {})", halfOf(parts[part]), halfOf(parts[part + 1])));
        return results;
    }

    /// A condition: in each half of the warp, the keys go up by `step` from lane to lane.
    std::string stepsBy(const Value& keys, int step) const {
        const bool isWide = keys.width == Width::Wide;
        const int lanes = values_.lanesInPart(keys.width);
        std::string differences = fmt::format("{}{{}}", bitsTypeOf(keys.width));
        for (int lane = 0; const std::string& part : keys.parts) {
            differences += fmt::format(" | (({} - {}) ^ (LANES{} + {}) * {})", part,
                                       lane < halfOfWarp ? "lowKey" : "highKey", isWide ? 64 : 32,
                                       lane % halfOfWarp, step);
            lane += lanes;
        }
        return fmt::format("isZero((s32)({}))", differences);
    }

    /// Does what sim::accessRows does, and leaves any other request to the op's handler. Where no
    /// observer watches, idle lanes may load too, if their addresses are valid.
    void writeAccess(int at) {
        const Op& op = code_.ops[at];
        const auto& subscript = code_.accesses[op.target].subscript;
        const int shift = subscript ? static_cast<int>(subscript->immediate) : 0;
        const int step = op.elementBytes >> shift;
        const bool stores = op.role == sim::Role::Store;
        const Width width = op.elementBytes == 8 ? Width::Wide : Width::Narrow;
        const Value keys =
            values_.read(op.in[0], subscript || op.sharedAddress ? Width::Narrow : Width::Wide);
        const Value value =
            stores ? values_.read(op.in[1], width)
                   : values_.named(width, std::vector(values_.partsOf(width),
                                                      fmt::format("{}{{}}", bitsTypeOf(width))));
        const char* key = keys.width == Width::Wide ? "Long" : "Word";
        values_.write("{{ const char* window = {} + {};", IN_FRAME("char*", windows),
                      op.target * sizeof(sim::Window));
        values_.write("const {0} lowKey = {1}[0], highKey = {2}[0], first = {3};", key,
                      keys.parts.front(), keys.parts[keys.parts.size() / 2],
                      IN_WINDOW("Long", firstKey));
        values_.write("const Long low = {0}(lowKey - first), high = {0}(highKey - first);", key);
        values_.write("const Long most = low > high ? low : high;");
        values_.write("const bool fits = ((low | high) & {}) == 0;",
                      (op.elementBytes - 1) >> shift);
        values_.write("char* const data = {};", IN_WINDOW("char*", data));
        if (step > 0) writeRows(at, stepsBy(keys, step), value, shift);
        if (!stores) writeBroadcast(stepsBy(keys, 0), value, shift);
        values_.write("{{");
        for (const sim::Slot slot : op.in) values_.spill(slot);
        values_.write("(*(Handler*)OP({0}))(WARP, OP({0}), lanes);", at);
        for (int part = 0; !stores && part < std::ssize(value.parts); ++part)
            values_.write("{} = {};", value.parts[part], values_.placeOf(op.out[0], width, part));
        values_.write("}} }}");
        if (!stores) values_.set(op.out[0], value);
    }

    void writeRows(int at, const std::string& condition, const Value& value, int shift) {
        const bool stores = code_.ops[at].role == sim::Role::Store;
        values_.write("if (LIKELY(fits && most < {} && {}) &&", IN_WINDOW("Long", rowKeys),
                      condition);
        values_.write("(LIKELY({} == 0) || (low == {} && high == {}) ||", IN_WINDOW("char", detail),
                      IN_WINDOW("Long", reportedLow), IN_WINDOW("Long", reportedHigh));
        values_.write(
            "(lanes == ~0U && ({})(WARP, OP({}), low, high)))) {{",
            fmt::format("(bool (*)(void*, char*, Long, Long)){}", IN_FRAME("void*", reportRows)),
            at);
        // The next blocks mostly go on along the same rows, which are too many for the CPU to
        // follow.
        if (!code_.ops[at].sharedAddress) {
            for (const char* row : {"low", "high"})
                values_.write("__builtin_prefetch(data + ({} << {}) + 192, {:d});", row, shift,
                              stores);
        }
        const int perHalf = static_cast<int>(value.parts.size()) / 2;
        const auto forEachPart = [&](std::string_view statement) {
            for (int part = 0; const std::string& each : value.parts) {
                const std::string place =
                    fmt::format("(({}*)(data + ({} << {})))[{}]", bitsTypeOf(value.width),
                                part < perHalf ? "low" : "high", shift, part % perHalf);
                values_.write(fmt::runtime(statement), place, each,
                              part++ * values_.lanesInPart(value.width));
            }
        };
        if (stores) {
            values_.write("if (LIKELY(lanes == ~0U)) {{");
            forEachPart("{0} = {1};");
            values_.write("}} else {{");
            forEachPart("storeLanes(&{0}, {1}, lanes >> {2});");
            values_.write("}}");
        } else {
            forEachPart("{1} = {0};");
        }
        values_.write("}} else");
    }

    void writeBroadcast(const std::string& condition, const Value& value, int shift) {
        values_.write("if (LIKELY(fits && most < {} && {})) {{", IN_WINDOW("Long", unwatchedKeys),
                      condition);
        for (std::size_t part = 0; const std::string& each : value.parts) {
            values_.write("{} = {}{{}} + *({}*)(data + ({} << {}));", each, bitsTypeOf(value.width),
                          value.width == Width::Wide ? "Long" : "Word",
                          part++ < value.parts.size() / 2 ? "low" : "high", shift);
        }
        values_.write("}} else");
    }

    const sim::Program& program_;
    const sim::FastCode& code_;
    std::string text_;
    Values values_;
    std::set<int> meetings_;  ///< Where lanes that a branch has split may be waiting.
    std::set<int> plainIfs_;
    std::set<int> endsOfPlainIfs_;
};

}  // namespace

std::string sourceOf(const sim::Program& program, int vectorBytes) {
    return SourceWriter(program, vectorBytes).run();
}

}  // namespace gridlens::native
