#pragma once

#include <mutex>
#include <string>

#include "app/system/descriptor.h"

namespace gridlens {

/// Reserves standard output for this object, and captures what libraries print from then on:
/// NVIDIA's driver writes a kernel's printf there.
class PrivateOutput {
public:
    PrivateOutput();

    /// To the real standard output, from any thread.
    void writeLine(std::string line);

    /// What was captured since the last call.
    std::string takeCaptured();

    /// Ends the process as soon as its reader has gone, even in the middle of long work.
    void exitWhenUnheard() const;

private:
    static Descriptor unnamedFile();
    /// Windows would change line ends.
    void keepBytesAsTheyAre() const;

    Descriptor real_, captured_;
    std::mutex writing_;
};

bool standardErrorIsTerminal();

/// Has the terminal take UTF-8 and escape codes until the program ends.
void prepareTerminal();

}  // namespace gridlens
