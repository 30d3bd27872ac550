#include "app/model/resources.h"

#include <algorithm>
#include <charconv>
#include <string>

namespace gridlens {
namespace {

constexpr int typicalRegisters = 32;

int leadingNumber(std::string_view text) {
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

/// 0 if the line does not have that unit.
int numberBefore(std::string_view line, std::string_view unit) {
    const auto end = line.find(unit);
    if (end == std::string_view::npos) return 0;
    line = line.substr(0, end);
    return leadingNumber(line.substr(line.rfind(' ') + 1));
}

}  // namespace

ResourceTable readPtxasReport(std::string_view report, std::string_view entry) {
    const std::string heading = std::string("entry function '").append(entry).append("' for 'sm_");
    ResourceTable table;
    for (auto at = report.find(heading); at != std::string_view::npos; at = report.find(heading)) {
        report.remove_prefix(at + heading.size());
        const std::string_view section = report.substr(0, report.find("entry function '"));
        const auto used = section.find(": Used ");
        if (used == std::string_view::npos) continue;
        const std::string_view line = section.substr(used, section.find('\n', used) - used);
        table[leadingNumber(section)] = {numberBefore(line, " registers"),
                                         numberBefore(line, " bytes smem")};
    }
    return table;
}

Resources resourcesOn(int architecture, const ResourceTable& table, std::int64_t declaredBytes) {
    if (table.empty()) return {typicalRegisters, declaredBytes, true};
    const auto nearest = std::ranges::min_element(
        table, {}, [architecture](const auto& row) { return std::abs(row.first - architecture); });
    Resources resources = nearest->second;
    resources.estimated = nearest->first != architecture;
    return resources;
}

}  // namespace gridlens
