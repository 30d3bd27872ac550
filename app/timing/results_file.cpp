#include "app/timing/results_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/formats/nesting.h"
#include "app/system/files.h"
#include "app/timing/imported_table.h"
#include "app/timing/json_forms.h"

namespace gridlens {

namespace {

/// FNV-1a, so that every build gives a file the same id.
std::string digestOf(std::string_view text) {
    std::uint32_t digest = 0x811c9dc5;
    for (const unsigned char letter : text) digest = (digest ^ letter) * 0x01000193;
    return fmt::format("{:08x}", digest);
}

Json headOf(const Results& results) {
    return {{"version", results.version}, {"date", results.date},      {"machine", results.machine},
            {"method", results.method},   {"runId", results.runId},    {"title", results.title},
            {"author", results.author},   {"origin", results.origin},  {"credit", results.credit},
            {"via", results.via},         {"partial", results.partial}};
}

Results resultsFrom(const Json& json) {
    Results results;
    json.at("version").get_to(results.version);
    json.at("date").get_to(results.date);
    json.at("machine").get_to(results.machine);
    json.at("method").get_to(results.method);
    json.at("points").get_to(results.points);
    results.runId =
        json.contains("runId") ? json["runId"].get<std::string>() : digestOf(jsonText(json));
    readIfThere(json, "title", results.title);
    readIfThere(json, "author", results.author);
    readIfThere(json, "origin", results.origin);
    readIfThere(json, "credit", results.credit);
    readIfThere(json, "via", results.via);
    readIfThere(json, "partial", results.partial);
    return results;
}

/// From a femtosecond to some thirty years. A logarithmic axis has no place for zero.
bool isPlausible(double milliseconds) {
    return milliseconds >= 1e-12 && milliseconds <= 1e12;
}

void requireValidPoints(const Results& results, std::string_view name) {
    int number = 0;
    for (const Point& point : results.points) {
        ++number;
        const bool ceilingsFit =
            !point.ceilings || (isPlausible(point.ceilings->gigaflops) &&
                                isPlausible(point.ceilings->gigabytesPerSecond));
        if (!std::ranges::all_of(point.milliseconds, isPlausible) || !ceilingsFit) {
            throw Failure(message("results.bad-time", name, number));
        }
        if (point.hasTime() == point.whyNoTime.has_value()) {
            throw Failure(message("results.time-or-reason", name, number));
        }
    }
}

}  // namespace

std::string resultsJson(const Results& results) {
    // One line for each key and each point, which is easier to read and diff than full indenting.
    const Json json = headOf(results);
    std::string text = "{\n\"format\": " + std::to_string(resultsFormat) + ",\n";
    for (const auto& item : json.items()) {
        text += jsonText(item.key()) + ": " + jsonText(item.value()) + ",\n";
    }
    for (const Results& estimates : results.estimates)
        text += "\"estimates\": " + resultsJson(estimates) + ",\n";
    if (results.origin == Origin::Estimated)
        text += "\"calibrated\": " + jsonText(results.isCalibrated) + ",\n";
    text += "\"points\": [";
    for (const Point& point : results.points) {
        text.append(text.ends_with('[') ? "\n" : ",\n").append(jsonText(point));
    }
    return text + "\n]\n}\n";
}

Results parseResults(std::string_view text, std::string_view name) {
    const auto first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos || text[first] != '{') {
        throw Failure(message("results.other-file", name));
    }
    if (lineNestedTooDeep(text)) throw Failure(message("results.too-deep", name, deepestNesting));
    Results results;
    try {
        const Json json = Json::parse(text);
        if (!json.contains("format") || !json.contains("points")) {
            throw Failure(message("results.other-file", name));
        }
        if (const int format = json["format"]; format != resultsFormat) {
            throw Failure(message("results.format", name, format, resultsFormat));
        }
        results = resultsFrom(json);
        results.isCalibrated = json.value("calibrated", false);
        if (json.contains("estimates"))
            results.estimates = {parseResults(json["estimates"].dump(), name)};
    } catch (const Failure&) {
        throw;
    } catch (const std::exception& error) {
        throw Failure(message("results.damaged", name, causeOf(error)));
    }
    requireValidPoints(results, name);
    return results;
}

Results loadResults(const std::filesystem::path& path) {
    const std::string text = readTextFile(path);
    if (text.starts_with("kernel,timer,")) throw Failure(message("results.table", path.string()));
    return extensionOf(path) == "csv" ? importTable(text, path.string())
                                      : parseResults(text, path.string());
}

}  // namespace gridlens
