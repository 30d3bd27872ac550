#pragma once

#include <optional>
#include <string>

namespace gridlens {

/// A library that the program can start without. It stays loaded until the program ends, since
/// drivers leave threads running in their code.
class SharedLibrary {
public:
    /// Nothing if it is not installed.
    static std::optional<SharedLibrary> open(const std::string& name);

    /// Throws a Failure if the library has no such function.
    template <class Function>
    Function* function(const char* name) const {
        return reinterpret_cast<Function*>(address(name));
    }

    /// The address of a function or a variable. Null if the library has none of that name.
    void* find(const char* symbol) const;

    /// The system's own handle.
    void* handle() const { return handle_; }

private:
    SharedLibrary(std::string name, void* handle) : name_(std::move(name)), handle_(handle) {}
    void* address(const char* symbol) const;

    std::string name_;
    void* handle_;
};

}  // namespace gridlens
