#pragma once

#include "app/message/message.h"

namespace gridlens {

/// One thing that stops a source from compiling.
struct Diagnostic {
    std::string file;  ///< As the compiler names it.
    int line = 0;
    Message description;
    std::string said;  ///< In the compiler's own words. Empty if the diagnosis is ours.
};

/// The errors in a log of NVRTC, nvcc or GCC that name a line. Warnings and notes are left out.
std::vector<Diagnostic> errorsIn(std::string_view log);

/// A source that does not compile.
class CompileFailure : public Failure {
public:
    CompileFailure(Message reason, std::vector<Diagnostic> diagnostics)
        : Failure(std::move(reason)), diagnostics_(std::move(diagnostics)) {}

    /// `source` is the clean text of `file`, which the log calls `nameInLog`. Damage from pasting
    /// takes the place of the errors that it causes.
    static CompileFailure from(const std::string& file, const std::string& nameInLog,
                               std::string_view source, std::string log);

    const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

private:
    std::vector<Diagnostic> diagnostics_;
};

}  // namespace gridlens
