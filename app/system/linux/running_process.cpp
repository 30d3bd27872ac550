#include "app/system/process_usage.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <iterator>
#include <sstream>
#include <vector>

#include "app/system/descriptor.h"

namespace gridlens {

ProcessUsage usageOfProcessGroup(int group) {
    ProcessUsage usage;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator("/proc", error)) {
        const int id = std::atoi(entry.path().filename().c_str());
        if (id <= 0 || getpgid(id) != group) continue;
        std::string line;
        Descriptor(open((entry.path() / "stat").c_str(), O_RDONLY | O_CLOEXEC)).readSome(line);
        // proc(5) numbers the fields from 1. The second is a name in brackets, and may hold spaces.
        std::istringstream afterName(line.substr(line.rfind(')') + 1));
        const std::vector<std::string> fields(std::istream_iterator<std::string>(afterName), {});
        if (fields.size() < 22) continue;  // It has just ended.
        const auto field = [&fields](int number) { return std::stoll(fields[number - 3]); };
        const auto ticks = field(14) + field(15) + field(16) + field(17);  // Ended children too.
        usage.processorTime += std::chrono::milliseconds(ticks * 1000 / sysconf(_SC_CLK_TCK));
        usage.memoryBytes += field(24) * sysconf(_SC_PAGESIZE);
    }
    return usage;
}

}  // namespace gridlens
