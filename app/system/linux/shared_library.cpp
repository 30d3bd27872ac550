#include "app/system/shared_library.h"

#include <dlfcn.h>

namespace gridlens {

std::optional<SharedLibrary> SharedLibrary::open(const std::string& name) {
    void* handle = dlopen(name.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (handle == nullptr) return std::nullopt;
    return SharedLibrary(name, handle);
}

void* SharedLibrary::find(const char* symbol) const {
    return dlsym(handle_, symbol);
}

}  // namespace gridlens
