#include "app/system/standard_streams.h"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <cstdio>
#include <cstdlib>
#include <random>

#include "app/system/file_calls.h"
#include "app/system/windows/windows_api.h"

namespace gridlens {

Descriptor PrivateOutput::unnamedFile() {
    const auto name =
        systemTemporaryFolder() / ("gridlens-" + std::to_string(std::random_device()()));
    return Descriptor(_wopen(name.c_str(), O_RDWR | O_CREAT | O_EXCL | O_BINARY | O_TEMPORARY,
                             S_IREAD | S_IWRITE));
}

void PrivateOutput::keepBytesAsTheyAre() const {
    for (const int stream : {_fileno(stdin), real_.number()}) _setmode(stream, O_BINARY);
}

// Whoever starts this process keeps it in a job, which ends with them.
void PrivateOutput::exitWhenUnheard() const {}

void prepareTerminal() {
    static const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(codePage);
    });
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(errors, &mode) != 0)
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

}  // namespace gridlens
