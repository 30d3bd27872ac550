#include "app/timing/protocol.h"

#include <cmath>

#include <utility>
#include "app/catalogue/catalogue.h"
#include "app/formats/base64.h"
#include "app/formats/nesting.h"
#include "app/model/launch.h"
#include "app/timing/json_forms.h"

namespace gridlens {

static std::string encodedBytes(std::string_view bytes) {
    return toBase64(std::as_bytes(std::span(bytes)));
}

static std::string decodedBytes(const Json& from) {
    const auto bytes = fromBase64(from.get_ref<const std::string&>());
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

static void to_json(Json& to, const Dim3Expression& extent) {
    const auto numbers = extent.constant();
    to = numbers ? Json(*numbers) : Json(extent.axes);
}

static void from_json(const Json& from, Dim3Expression& extent) {
    extent = from.at(0).is_string() ? Dim3Expression(from.get<std::vector<std::string>>())
                                    : from.get<Dim3>();
}

static void to_json(Json& to, const CountExpression& count) {
    const auto number = Dim3Expression(std::vector{count.text}).constant();
    to = number ? Json(number->x) : Json(count.text);
}

static void from_json(const Json& from, CountExpression& count) {
    count = from.is_string() ? CountExpression(from.get<std::string>()) : from.get<std::int64_t>();
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ScalarType, kind, bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Fill, kind, constant, perRow, perColumn, perIndex,
                                                seed, list)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(HostFunction, name, line, ptx, whyNoPtx)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LoadedCells, shape, type, channels)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ArgumentPlace, parameter, offset)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Parameter, name, type, shape, value, fill, output,
                                                echo, place, bits, memory)

static void to_json(Json& to, const ProgramMemory& recorded) {
    to = {{"address", recorded.address},
          {"symbol", recorded.symbol},
          {"holdsPointers", recorded.holdsPointers}};
    if (recorded.stored)
        to["stored"] = toBase64(std::span(recorded.stored.get(), recorded.storedBytes));
}

static void from_json(const Json& from, ProgramMemory& recorded) {
    from.at("address").get_to(recorded.address);
    from.at("symbol").get_to(recorded.symbol);
    from.at("holdsPointers").get_to(recorded.holdsPointers);
    if (!from.contains("stored")) return;
    const auto bytes = std::make_shared<std::vector<std::byte>>(
        fromBase64(from["stored"].get_ref<const std::string&>()));
    recorded.stored = {bytes, bytes->data()};
    recorded.storedBytes = std::ssize(*bytes);
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Buffer, name, type, shape, fill, output, recorded)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(LaunchRecipe, parameters, axes, size, grid, block,
                                                cover, vectorWidth, sharedBytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Kernel, id, entry, optimisedPtx, prints, tolerance,
                                                memory, constants, mostSharedBytes, hostFunction)

/// The same launch for a worker of protocol 2, which has no expressions and no lists in a recipe.
static Scene withNumbersOnly(const Launch& launch) {
    Scene scene = withGuessesWrittenOut(launch.scene);
    auto kernel = std::make_shared<Kernel>(launch.kernel());
    kernel->recipe.grid.reset();
    kernel->constants = launch.constants;
    for (Buffer& constant : kernel->constants) {
        const auto memory = std::make_shared<HostMemory>(generateBuffer(constant));
        constant.recorded->stored = {memory, memory->data()};
        constant.recorded->storedBytes = constant.bytes();
        constant.fill = {};
        scene.arguments.erase(constant.name);
    }
    for (std::size_t i = 0; i < launch.arguments.size(); ++i) {
        const Argument& argument = launch.arguments[i];
        if (!argument.isPointer())
            scene.arguments[argument.name] = argument.type.text(argument.bits);
        if (scene.shapes.contains(argument.name) && kernel->memory.empty())
            kernel->recipe.parameters[i].shape = {"1"};
    }
    for (auto& [name, shape] : scene.shapes)
        shape = std::ranges::find(launch.buffers, name, &Buffer::name)->shape;
    scene.kernel = kernel;
    scene.grid = launch.grid;
    scene.sharedBytes = launch.sharedBytes;
    return scene;
}

static bool needsNumbersOnlyForm(const Scene& scene) {
    const auto isConstant = [](const auto& shape) { return shape.second.constant().has_value(); };
    const auto isPlain = [](const auto& argument) {
        return parseExpression(argument.second).size() <= 1 || parseFill(argument.second);
    };
    return scene.files.empty() && (scene.kernel->recipe.guess || !scene.kernel->constants.empty() ||
                                   !scene.grid.value_or(Dim3{}).constant() ||
                                   !Json(scene.sharedBytes.value_or(0)).is_number() ||
                                   !std::ranges::all_of(scene.shapes, isConstant) ||
                                   !std::ranges::all_of(scene.arguments, isPlain));
}

// A CPU version is code, so it travels as the id of a catalogue kernel that has it.
static Json jsonOfScene(const Scene& scene) {
    Json to = {{"kernel", *scene.kernel},
               {"cpu", nullptr},
               {"size", scene.size},
               {"block", scene.block},
               {"grid", scene.grid},
               {"arguments", scene.arguments},
               {"sharedBytes", scene.sharedBytes.value_or(scene.kernel->recipe.sharedBytes)},
               {"shapes", scene.shapes}};
    to["kernel"].update(scene.kernel->recipe);
    const auto owner = std::ranges::find(catalogue(), scene.kernel->cpu, &Kernel::cpu);
    if (scene.kernel->cpu != nullptr && owner != catalogue().end()) to["cpu"] = (*owner)->id;
    for (const auto& [name, cells] : scene.files)
        (to["files"][name] = *cells)["bytes"] = encodedBytes(cells->bytes);
    return to;
}

// An older worker reads the numbers. This one reads "exact", which it can resolve at other sizes.
static void to_json(Json& to, const Scene& scene) {
    to = jsonOfScene(scene);
    if (!needsNumbersOnlyForm(scene)) return;
    Json exact = std::exchange(to, jsonOfScene(withNumbersOnly(resolve(scene))));
    to["exact"] = std::move(exact);
}

static void from_json(const Json& from, Scene& scene) {
    if (from.contains("exact")) return from_json(from["exact"], scene);
    auto kernel = from.at("kernel").get<Kernel>();
    from["kernel"].get_to(kernel.recipe);
    if (!from.at("cpu").is_null()) kernel.cpu = findKernel(from["cpu"].get<std::string>())->cpu;
    scene.kernel = std::make_shared<Kernel>(std::move(kernel));
    from.at("size").get_to(scene.size);
    from.at("block").get_to(scene.block);
    from.at("grid").get_to(scene.grid);
    from.at("arguments").get_to(scene.arguments);
    if (from.at("sharedBytes") != Json(scene.kernel->recipe.sharedBytes))
        from["sharedBytes"].get_to(scene.sharedBytes);
    readIfThere(from, "shapes", scene.shapes);
    if (!from.contains("files")) return;
    for (const auto& [name, file] : from["files"].items()) {
        auto cells = file.get<LoadedCells>();
        cells.bytes = decodedBytes(file.at("bytes"));
        if (std::ssize(cells.bytes) !=
            cells.shape.count() * std::max(1, cells.channels) * cells.type.bytes)
            throw std::invalid_argument(name + " has too few or too many bytes");
        scene.files[name] = std::make_shared<LoadedCells>(std::move(cells));
    }
}

static void to_json(Json& to, const RunRequest& request) {
    to = {{"scene", request.scene}};
    if (!request.keep.empty()) to["keep"] = request.keep;
}

static void from_json(const Json& from, RunRequest& request) {
    from.at("scene").get_to(request.scene);
    readIfThere(from, "keep", request.keep);
}

static void to_json(Json& to, const TimeRequest& request) {
    to = {{"scene", request.scene}, {"timers", request.timers}, {"method", request.method}};
    if (request.nativeCode) to["nativeCode"] = encodedBytes(request.nativeCode->library);
}

static void from_json(const Json& from, TimeRequest& request) {
    from.at("scene").get_to(request.scene);
    from.at("timers").get_to(request.timers);
    from.at("method").get_to(request.method);
    if (from.contains("nativeCode")) request.nativeCode = {decodedBytes(from["nativeCode"])};
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ShareDone, share)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Refusal, reason, blame)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Excerpt, name, shape, columns, rows, values, least, greatest)

static void to_json(Json& to, const RunReport& report) {
    to = {{"echoed", report.echoed},     {"printed", report.printed},
          {"outputs", report.outputs},   {"compared", report.compared},
          {"mismatch", report.mismatch}, {"relativeError", report.relativeError},
          {"digest", report.digest}};
    if (report.whyNotCompared) to["whyNotCompared"] = *report.whyNotCompared;
    for (const auto& [name, bytes] : report.kept) to["kept"][name] = encodedBytes(bytes);
}

static void from_json(const Json& from, RunReport& report) {
    from.at("echoed").get_to(report.echoed);
    from.at("printed").get_to(report.printed);
    from.at("outputs").get_to(report.outputs);
    from.at("compared").get_to(report.compared);
    from.at("mismatch").get_to(report.mismatch);
    from.at("digest").get_to(report.digest);
    readIfThere(from, "whyNotCompared", report.whyNotCompared);
    readIfThere(from, "kept", report.kept);
    for (auto& [name, bytes] : report.kept) bytes = decodedBytes(from["kept"][name]);
    // An unwritten cell makes the error NaN, which JSON writes as null.
    const Json& error = from.at("relativeError");
    report.relativeError = error.is_null() ? std::nan("") : error.get<double>();
}

namespace {

/// The "type" of each alternative, in the variant's order.
template <class Variant>
using TypeNames = std::array<std::string_view, std::variant_size_v<Variant>>;

constexpr TypeNames<Request> requestTypes{"describe", "run", "time"};
constexpr TypeNames<Reply> replyTypes{"progress", "machine", "report", "point", "done", "refusal"};

/// An older worker would ignore the newer fields, and so run the wrong launch.
int versionFor(const Scene& scene) {
    if (!scene.files.empty()) return 3;
    const Kernel& kernel = *scene.kernel;
    const auto isPlain = [](const Parameter& parameter) {
        return !parameter.place && !parameter.bits;
    };
    const bool plain = std::ranges::all_of(kernel.recipe.parameters, isPlain) &&
                       kernel.memory.empty() && kernel.constants.empty() && scene.shapes.empty();
    return plain ? 1 : 2;
}

template <class Variant>
std::string encode(const Variant& variant, const TypeNames<Variant>& names) {
    Json json;
    int version = 1;
    std::visit(
        [&]<class Body>(const Body& body) {
            if constexpr (!std::is_empty_v<Body>) json = body;
            if constexpr (requires { body.scene; }) version = versionFor(body.scene);
            if constexpr (requires { body.keep; }) version = body.keep.empty() ? version : 3;
        },
        variant);
    json["protocol"] = version;
    json["type"] = names.at(variant.index());
    return jsonText(json);
}

template <class Variant, std::size_t index = 0>
Variant bodyOf(const Json& json, const TypeNames<Variant>& names) {
    if constexpr (index == std::variant_size_v<Variant>) {
        throw std::invalid_argument("unknown type " + jsonText(json.at("type")));
    } else {
        using Body = std::variant_alternative_t<index, Variant>;
        if (json.at("type").get<std::string>() != names[index]) {
            return bodyOf<Variant, index + 1>(json, names);
        }
        Body body;
        if constexpr (!std::is_empty_v<Body>) json.get_to(body);
        return body;
    }
}

template <class Variant>
Variant decode(std::string_view line, const TypeNames<Variant>& names) {
    if (lineNestedTooDeep(line))
        throw Failure(message("protocol.too-deep", deepestNesting), Blame::Machine);
    try {
        const Json json = Json::parse(line);
        if (const int version = json.at("protocol"); version < 1 || version > protocolVersion) {
            throw Failure(message("protocol.version", version, protocolVersion), Blame::Machine);
        }
        return bodyOf<Variant>(json, names);
    } catch (const Failure&) {
        throw;
    } catch (const std::exception& error) {
        throw Failure(message("protocol.unreadable", line.substr(0, 80), causeOf(error)),
                      Blame::Machine);
    }
}

}  // namespace

std::string encodeRequest(const Request& request) {
    return encode(request, requestTypes);
}

std::string encodeReply(const Reply& reply) {
    return encode(reply, replyTypes);
}

Request decodeRequest(std::string_view line) {
    return decode<Request>(line, requestTypes);
}

Reply decodeReply(std::string_view line) {
    return decode<Reply>(line, replyTypes);
}

}  // namespace gridlens
