#pragma once

#include <windows.h>

#include <filesystem>
#include <memory>
#include <string>

namespace gridlens {

struct CloseIt {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, CloseIt>;

inline std::wstring widened(const std::string& utf8) {
    return std::filesystem::path(utf8).wstring();
}

inline std::string lastWindowsError() {
    return std::system_category().message(static_cast<int>(GetLastError()));
}

}  // namespace gridlens
