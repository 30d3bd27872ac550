#include "app/model/device_profile.h"

#include <fmt/ranges.h>

#include <cctype>
#include <cmath>

#include "app/formats/toml_table.h"
#include "app/system/files.h"

namespace gridlens {
namespace {

constexpr int profileFormat = 1;
constexpr auto limitKeys = std::to_array<std::pair<std::string_view, int DeviceProfile::*>>(
    {{"major", &DeviceProfile::major},
     {"minor", &DeviceProfile::minor},
     {"multiprocessors", &DeviceProfile::multiprocessors},
     {"threads_per_sm", &DeviceProfile::threadsPerSm},
     {"shared_bytes_per_sm", &DeviceProfile::sharedBytesPerSm},
     {"registers_per_sm", &DeviceProfile::registersPerSm}});

double figureIn(const TomlTable& table, std::string_view key) {
    const auto number = table.number(key);
    if (!number) table.refuse(key, message("toml.missing", key));
    const double least = key == "minor" ? 0 : 1e-3;
    if (!(*number >= least && *number <= 1e7))
        table.refuse(key, message("profile.bad-figure", key));
    return *number;
}

DeviceProfile readProfile(std::string_view text, const std::string& file) {
    const TomlTable table = TomlTable::parse(text, file, profileFormat);
    DeviceProfile profile{.name = table.requiredText("name"),
                          .isCalibrated = table.flag("calibrated").value_or(false)};
    for (const auto& [key, member] : limitKeys)
        profile.*member = static_cast<int>(std::ceil(figureIn(table, key)));
    GpuSpeeds& speeds = profile.speeds.emplace();
    for (const auto& [key, member] : speedKeys)
        speeds.*member = figureIn(table.table("speeds"), key);
    return profile;
}

}  // namespace

std::string DeviceProfile::id() const {
    std::string plain;
    for (const unsigned char letter : name) {
        if (letter != ' ') plain += static_cast<char>(std::tolower(letter));
    }
    return plain;
}

const std::vector<DeviceProfile>& deviceProfiles() {
    static const auto all = [] {
        std::vector<DeviceProfile> profiles;
        for (const auto& [name, text] : profileTexts())
            profiles.push_back(readProfile(text, std::string(name)));
        return profiles;
    }();
    return all;
}

DeviceProfile findProfile(const std::string& idOrFile) {
    if (extensionOf(idOrFile) == "toml") return readProfile(readTextFile(idOrFile), idOrFile);
    std::vector<std::string> ids;
    for (const DeviceProfile& profile : deviceProfiles()) {
        if (profile.id() == DeviceProfile{idOrFile}.id()) return profile;
        ids.push_back(profile.id());
    }
    throw Failure(message("profile.unknown", idOrFile, fmt::to_string(fmt::join(ids, ", "))));
}

std::string textOf(const DeviceProfile& profile) {
    std::string text = fmt::format(
        "# A GPU profile for GridLens.\nformat = {}\nname = {}\ncalibrated = {}\n", profileFormat,
        quotedForToml(profile.name).value_or("'GPU'"), profile.isCalibrated);
    for (const auto& [key, member] : limitKeys)
        text += fmt::format("{} = {}\n", key, profile.*member);
    text += "\n[speeds]\n";
    for (const auto& [key, member] : speedKeys)
        text += fmt::format("{} = {:.4g}\n", key, profile.speeds.value().*member);
    return text;
}

}  // namespace gridlens
