#include "app/system/shared_library.h"

#include "app/system/windows/windows_api.h"

namespace gridlens {

std::optional<SharedLibrary> SharedLibrary::open(const std::string& name) {
    SetDllDirectoryW(L"");  // Takes the current folder out of the search.
    HMODULE handle = LoadLibraryW(std::filesystem::path(name).make_preferred().c_str());
    if (handle == nullptr) return std::nullopt;
    return SharedLibrary(name, handle);
}

void* SharedLibrary::find(const char* symbol) const {
    return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle_), symbol));
}

}  // namespace gridlens
