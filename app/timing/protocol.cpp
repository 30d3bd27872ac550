#include "app/timing/protocol.h"

#include <cmath>

#include "app/catalogue/catalogue.h"
#include "app/formats/base64.h"
#include "app/formats/nesting.h"
#include "app/timing/json_forms.h"

namespace gridlens {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ScalarType, kind, bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Fill, kind, constant, perRow, perColumn, perIndex, seed)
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
                                                cover, vectorWidth)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Kernel, id, entry, optimisedPtx, prints, tolerance,
                                                memory, constants, mostSharedBytes)

// A CPU version is code, so it travels as the id of a catalogue kernel that has it.
static void to_json(Json& to, const Scene& scene) {
    to = {{"kernel", *scene.kernel},
          {"cpu", nullptr},
          {"size", scene.size},
          {"block", scene.block},
          {"grid", scene.grid},
          {"arguments", scene.arguments},
          {"sharedBytes", scene.sharedBytes},
          {"shapes", scene.shapes}};
    to["kernel"].update(scene.kernel->recipe);
    const auto owner = std::ranges::find(catalogue(), scene.kernel->cpu, &Kernel::cpu);
    if (scene.kernel->cpu != nullptr && owner != catalogue().end()) to["cpu"] = (*owner)->id;
}

static void from_json(const Json& from, Scene& scene) {
    auto kernel = from.at("kernel").get<Kernel>();
    from["kernel"].get_to(kernel.recipe);
    if (!from.at("cpu").is_null()) kernel.cpu = findKernel(from["cpu"].get<std::string>())->cpu;
    scene.kernel = std::make_shared<Kernel>(std::move(kernel));
    from.at("size").get_to(scene.size);
    from.at("block").get_to(scene.block);
    from.at("grid").get_to(scene.grid);
    from.at("arguments").get_to(scene.arguments);
    from.at("sharedBytes").get_to(scene.sharedBytes);
    readIfThere(from, "shapes", scene.shapes);
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RunRequest, scene)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TimeRequest, scene, timers, method)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ShareDone, share)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Refusal, reason, blame)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Excerpt, name, shape, columns, rows, values, least, greatest)

static void to_json(Json& to, const RunReport& report) {
    to = {{"echoed", report.echoed},     {"printed", report.printed},
          {"outputs", report.outputs},   {"compared", report.compared},
          {"mismatch", report.mismatch}, {"relativeError", report.relativeError},
          {"digest", report.digest}};
}

static void from_json(const Json& from, RunReport& report) {
    from.at("echoed").get_to(report.echoed);
    from.at("printed").get_to(report.printed);
    from.at("outputs").get_to(report.outputs);
    from.at("compared").get_to(report.compared);
    from.at("mismatch").get_to(report.mismatch);
    from.at("digest").get_to(report.digest);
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

/// A version 1 worker would ignore the fields of version 2, and so run the wrong launch.
int versionFor(const Scene& scene) {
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
