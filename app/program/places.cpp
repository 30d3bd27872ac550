#include "app/program/places.h"

#include <fmt/format.h>

#include "app/system/child_process.h"
#include "app/system/files.h"

namespace gridlens {
namespace {

/// addr2line comes with the linker. It prints each address, then "file:line" for it and for each
/// call that it was inlined at.
std::map<std::uint64_t, SourcePlace> lookUp(const Program& program,
                                            const std::vector<spool::Site>& sites) {
    std::map<std::uint64_t, SourcePlace> places;
    for (const spool::Site& site : sites) {
        for (const std::uint64_t address : site.stack) places[address];
    }
    places.erase(0);
    if (places.empty()) return places;
    ChildProcess addr2line({"addr2line", "-a", "-i", "-e", program.executable().string()},
                           {.kind = ProcessOptions::Kind::Task});
    for (const auto& [address, place] : places) addr2line.send(fmt::format("{:x}", address));
    addr2line.wait();
    std::uint64_t address = 0;
    while (const auto answer = addr2line.readLine()) {
        const std::string& line = *answer;
        const auto colon = line.rfind(':');
        if (colon == std::string::npos) {
            address = std::strtoull(line.c_str(), nullptr, 16);
        } else if (places[address].file < 0) {
            places[address] = {program.fileNamed(line.substr(0, colon)),
                               std::atoi(&line[colon + 1])};
        }
    }
    return places;
}

}  // namespace

std::string ptxOf(const Program& program, int unit, Form form) {
    return readTextFile(program.folder.path() / spool::ptxFileOf(unit, form));
}

int fileOfKernel(const Program& program, int unit, const std::string& entry) {
    const std::string ptx = ptxOf(program, unit, Form::Optimised);
    const auto location = ptx.find(".loc\t", ptx.find(".entry " + entry + "("));
    if (location == std::string::npos) return -1;
    const std::string heading = fmt::format(".file\t{} \"", std::atoi(&ptx[location + 5]));
    const auto found = ptx.find(heading);
    if (found == std::string::npos) return -1;
    const auto start = found + heading.size();
    return program.fileNamed(ptx.substr(start, ptx.find('"', start) - start));
}

std::vector<SourcePlace> placesOf(const Program& program, const std::vector<spool::Site>& sites) {
    auto ofAddress = lookUp(program, sites);
    std::vector<SourcePlace> places;
    for (const spool::Site& site : sites) {
        SourcePlace& place = places.emplace_back();
        if (!site.entry.empty()) place.file = fileOfKernel(program, site.unit, site.entry);
        for (const std::uint64_t address : site.stack) {
            if (place.file < 0 && ofAddress[address].file >= 0) place = ofAddress[address];
        }
    }
    return places;
}

}  // namespace gridlens
