#include "app/timing/json_forms.h"

namespace gridlens {
namespace {

/// The enumerator with this id. `last` is the highest enumerator.
template <class Enum>
Enum named(const Json& from, Enum last, const char* kind) {
    for (int number = 0; number <= static_cast<int>(last); ++number) {
        const auto value = static_cast<Enum>(number);
        if (from.get<std::string>() == idOf(value)) return value;
    }
    throw std::invalid_argument(jsonText(from) + " is not " + kind);
}

}  // namespace

void to_json(Json& to, Origin origin) {
    to = idOf(origin);
}

void from_json(const Json& from, Origin& origin) {
    origin = named(from, Origin::Imported, "an origin");
}

void to_json(Json& to, const Method& method) {
    to = {{"warmUps", method.warmUps},
          {"samples", method.samples},
          {"leastSamples", method.leastSamples},
          {"budgetSeconds", method.budgetSeconds},
          {"cpuLimitSeconds", method.cpuLimitSeconds},
          {"noiseTarget", method.noiseTarget},
          {"cache", idOf(method.cache)},
          {"holdsStream", method.holdsStream}};
}

void from_json(const Json& from, Method& method) {
    // Older files lack these three keys, and were measured without these features.
    method = {.noiseTarget = 0, .cache = Cache::Warm, .holdsStream = false};
    readIfThere(from, "noiseTarget", method.noiseTarget);
    readIfThere(from, "holdsStream", method.holdsStream);
    if (from.contains("cache")) method.cache = named(from["cache"], Cache::Warm, "a cache state");
    from.at("warmUps").get_to(method.warmUps);
    from.at("samples").get_to(method.samples);
    from.at("leastSamples").get_to(method.leastSamples);
    from.at("budgetSeconds").get_to(method.budgetSeconds);
    from.at("cpuLimitSeconds").get_to(method.cpuLimitSeconds);
}

void to_json(Json& to, const Point& point) {
    to = {{"kernel", point.kernel},
          {"timer", point.timer},
          {"size", point.size},
          {"block", point.block},
          {"bytes", point.bytes},
          {"flops", point.flops},
          {"milliseconds", point.milliseconds},
          {"verifiedAt", point.verifiedAt},
          {"whyNoTime", point.whyNoTime},
          {"blame", point.blame}};
    if (point.stop) to["stop"] = idOf(*point.stop);
    if (point.phases) to["phases"] = *point.phases;
    if (point.ceilings) to["ceilings"] = *point.ceilings;
    if (!point.library.empty()) to["library"] = point.library;
    if (!point.cpuCode.function.empty()) to["cpuFunction"] = point.cpuCode.function;
    if (point.range) to["range"] = *point.range;
    if (point.cpuCode.isKernelInLoops) to["kernelInLoops"] = true;
    if (point.otherGpuProcesses != 0) to["otherGpuProcesses"] = point.otherGpuProcesses;
}

void from_json(const Json& from, Point& point) {
    from.at("kernel").get_to(point.kernel);
    from.at("timer").get_to(point.timer);
    from.at("size").get_to(point.size);
    from.at("bytes").get_to(point.bytes);
    from.at("milliseconds").get_to(point.milliseconds);
    readIfThere(from, "block", point.block);
    readIfThere(from, "flops", point.flops);
    readIfThere(from, "verifiedAt", point.verifiedAt);
    readIfThere(from, "whyNoTime", point.whyNoTime);
    readIfThere(from, "blame", point.blame);
    readIfThere(from, "phases", point.phases);
    readIfThere(from, "ceilings", point.ceilings);
    readIfThere(from, "library", point.library);
    readIfThere(from, "range", point.range);
    readIfThere(from, "cpuFunction", point.cpuCode.function);
    readIfThere(from, "kernelInLoops", point.cpuCode.isKernelInLoops);
    readIfThere(from, "otherGpuProcesses", point.otherGpuProcesses);
    if (from.contains("stop")) point.stop = named(from["stop"], Stop::Once, "a reason to stop");
}

}  // namespace gridlens
