#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

/// What gridlens and gridlens-nvrtc say to each other: one line for a request, one for its reply.
namespace gridlens {

struct NvrtcRequest {
    std::string fileName;
    std::string debugText;
    std::string optimisedText;
    std::string instance;       ///< Such as "add<float>". Empty unless a template is wanted.
    std::string headerFolder;   ///< May be empty.
    std::string workingFolder;  ///< NVRTC looks for headers there too.
    bool isHandedIn = false;    ///< Its includes must keep to an IncludeRule.
    /// Host functions are compiled as device functions, and only in the optimised form.
    bool isForHostFunction = false;
    std::map<std::string, std::string> headers;  ///< By name. They take the place of files.
};

struct NvrtcReply {
    enum class Status : std::uint8_t { Compiled, SourceHasErrors, NvrtcFailed };

    Status status = Status::Compiled;
    std::string log;  ///< The source's errors, or why NVRTC itself failed.
    std::string debugPtx;
    std::string optimisedPtx;
    std::string entry;  ///< The PTX name of the request's `instance`.
};

std::string lineOf(const NvrtcRequest& request);
std::string lineOf(const NvrtcReply& reply);
NvrtcRequest readNvrtcRequest(std::string_view line);
NvrtcReply readNvrtcReply(std::string_view line);

}  // namespace gridlens
