#pragma once

// The JSON of what both the protocol and results files hold. Slow to compile, and private to this
// folder.

#include <nlohmann/json.hpp>

#include <algorithm>
#include <stdexcept>

#include "app/timing/results.h"

template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
    static void to_json(json& to, const std::optional<T>& value) {
        to = value ? json(*value) : json();
    }
    static void from_json(const json& from, std::optional<T>& value) {
        value = from.is_null() ? std::nullopt : std::optional(from.get<T>());
    }
};

namespace gridlens {

using Json = nlohmann::json;

/// Bytes that are not UTF-8, which a kernel may print, become U+FFFD.
inline std::string jsonText(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Without the library's "[json.exception.parse_error.101] ".
inline std::string causeOf(const std::exception& error) {
    const std::string text = error.what();
    return text.starts_with("[json.") ? text.substr(text.find(' ') + 1) : text;
}

inline void to_json(Json& to, const Dim3& extent) {
    to = {extent.x, extent.y, extent.z};
}

inline void from_json(const Json& from, Dim3& extent) {
    for (int axis = 0; axis < 3; ++axis) {
        const Json& number = from.at(axis);
        if (!number.is_number_integer() || number.get_to(extent[axis]) < 1) {
            throw std::invalid_argument(jsonText(from) + " is not an extent");
        }
    }
}

inline void to_json(Json& to, Timer timer) {
    to = factsOf(timer).id;
}

inline void from_json(const Json& from, Timer& timer) {
    const auto* found = std::ranges::find(allTimers, from.get<std::string>(), &TimerFacts::id);
    if (found == allTimers.end()) throw std::invalid_argument(jsonText(from) + " is not a timer");
    timer = found->timer;
}

inline void to_json(Json& to, const MessageArgument& argument) {
    to = argument.text();
}

inline void from_json(const Json& from, MessageArgument& argument) {
    argument.value = from.get<std::string>();
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Message, id, arguments)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GpuInfo, name, major, minor, multiprocessors, memoryBytes,
                                   l2Bytes, threadsPerBlock, threadsPerMultiprocessor,
                                   registersPerMultiprocessor, sharedBytesPerBlock,
                                   sharedBytesPerMultiprocessor, maxBlock, maxGrid)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Machine, cpu, cpuThreads, driver, gpus, whyNoGpu)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Phases, allocate, copyIn, kernel, copyOut, free)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ceilings, gigabytesPerSecond, gigaflops)

/// Leaves `value` as it is if the key is absent.
template <class T>
void readIfThere(const Json& from, const char* key, T& value) {
    if (from.contains(key)) from[key].get_to(value);
}

void to_json(Json& to, Origin origin);
void from_json(const Json& from, Origin& origin);
void to_json(Json& to, const Method& method);
void from_json(const Json& from, Method& method);
void to_json(Json& to, const Point& point);
void from_json(const Json& from, Point& point);

}  // namespace gridlens
