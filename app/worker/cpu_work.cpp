#include "app/worker/cpu_work.h"

#include <cstring>
#include <map>

#include "app/system/files.h"
#include "app/system/shared_library.h"
#include "app/system/temporary_folder.h"
#include "kernels/share_out.h"

namespace gridlens {
namespace {

/// A library cannot be unloaded, so each is loaded once.
SharedLibrary libraryOf(const NativeCode& code) {
    static std::map<std::string, SharedLibrary> loaded;
    if (const auto found = loaded.find(code.library); found != loaded.end()) return found->second;
    const TemporaryFolder folder;
    saveAtomically(folder.path() / "native.so", code.library);
    const auto library = SharedLibrary::open((folder.path() / "native.so").string());
    if (!library) throw Failure(message("native.not-loaded"), Blame::Machine);
    return loaded.emplace(code.library, *library).first->second;
}

void setVariables(const SharedLibrary& library, const Launch& launch) {
    for (const Buffer& variable : launch.constants) {
        // One that the source gives contents may be read-only.
        const auto own = std::ranges::find(launch.kernel().constants, variable.name, &Buffer::name);
        if (void* address =
                own->isStored() ? nullptr : library.find(variable.recorded->symbol.c_str()))
            variable.generate(0, variable.cells(), static_cast<std::byte*>(address));
    }
}

}  // namespace

CpuWork cpuWorkOf(kernels::CpuVersion version) {
    return [version](const Launch& launch, HostData& data, int threads) {
        kernels::CpuCall call = cpuCall(launch, data);
        call.threads = threads;
        return [version, call] { version(call); };
    };
}

CpuWork cpuWorkOf(const NativeCode& code) {
    return [library = libraryOf(code)](const Launch& launch, HostData& data, int threads) {
        setVariables(library, launch);
        const auto values = std::make_shared<std::vector<std::vector<std::byte>>>(
            packArguments(launch, [&data](int buffer) {
                return reinterpret_cast<std::uintptr_t>(data.buffers[buffer].data());
            }));
        std::vector<void*> parameters;
        for (auto& value : *values) {
            value.resize(value.size() + 256);  // A struct's padding is read too.
            parameters.push_back(value.data());
        }
        const std::array extents{launch.grid.x,  launch.grid.y,  launch.grid.z,
                                 launch.block.x, launch.block.y, launch.block.z};
        const std::int64_t blocks = launch.grid.count();
        return [=, kept = values,
                run = library.function<NativeCode::Run>(NativeCode::runName)]() mutable {
            kernels::shareOut(threads, threads, [&](std::int64_t part) {
                run(parameters.data(), extents.data(), blocks * part / threads,
                    blocks * (part + 1) / threads, threads == 1);
            });
        };
    };
}

}  // namespace gridlens
