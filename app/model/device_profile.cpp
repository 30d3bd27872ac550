#include "app/model/device_profile.h"

#include <cctype>

namespace gridlens {

std::string DeviceProfile::id() const {
    std::string plain;
    for (const unsigned char letter : name) {
        if (letter != ' ') plain += static_cast<char>(std::tolower(letter));
    }
    return plain;
}

const std::vector<DeviceProfile>& deviceProfiles() {
    constexpr int kib = 1024;
    static const std::vector<DeviceProfile> all{
        {"T4", 7, 5, 40, 1024, 64 * kib},         {"V100", 7, 0, 80, 2048, 96 * kib},
        {"A100", 8, 0, 108, 2048, 164 * kib},     {"RTX 3090", 8, 6, 82, 1536, 100 * kib},
        {"RTX 4090", 8, 9, 128, 1536, 100 * kib}, {"H100", 9, 0, 132, 2048, 228 * kib},
    };
    return all;
}

}  // namespace gridlens
