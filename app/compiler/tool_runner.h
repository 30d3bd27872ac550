#pragma once

#include <filesystem>
#include <vector>

#include "app/compiler/compile_limits.h"
#include "app/message/progress.h"
#include "app/system/temporary_folder.h"

namespace gridlens {

struct ToolResult {
    bool succeeded = false;
    std::string log;
};

/// Runs nvcc, ptxas or the linker in a temporary folder, which also takes their own temporary
/// files. A result that did not succeed is the source's fault. A fault of the machine is thrown as
/// a Failure with Blame::Machine. Several threads may run tools at once.
class ToolRunner {
public:
    /// `file` names the source in messages.
    ToolRunner(std::string file, CompileLimits limits, std::stop_token stop);

    static constexpr const char* folderName = "gridlens-build";
    const std::filesystem::path& folder() const { return folder_; }

    /// Writes a file into the folder.
    void write(const std::string& name, std::string_view bytes) const;

    /// Throws Cancelled, or a Failure if the tool passes the limits.
    ToolResult run(const std::vector<std::string>& command) const;

    /// The same for nvcc, which is the command's first word.
    ToolResult runNvcc(std::vector<std::string> command) const;

    /// Compiles an empty source, and returns the log, which lists where headers are searched for.
    /// Throws a Failure with Blame::Machine if even that does not compile.
    std::string testNvcc(const std::string& nvcc) const;

private:
    std::string file_;
    CompileLimits limits_;
    std::stop_token stop_;
    TemporaryFolder temporary_;
    std::filesystem::path folder_;
};

}  // namespace gridlens
