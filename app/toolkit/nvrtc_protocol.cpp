#include "app/toolkit/nvrtc_protocol.h"

#include "app/formats/base64.h"

namespace gridlens {
namespace {

/// Sources and paths may hold any bytes, so each field is in base64, and ends with a space.
std::string joinFields(std::initializer_list<std::string_view> fields) {
    std::string line;
    for (const std::string_view field : fields)
        line.append(toBase64(std::as_bytes(std::span(field)))).push_back(' ');
    return line;
}

std::string takeField(std::string_view& line) {
    const std::size_t end = line.find(' ');
    const auto bytes = fromBase64(line.substr(0, end));
    line.remove_prefix(end + 1);
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace

std::string lineOf(const NvrtcRequest& request) {
    std::string line =
        joinFields({request.fileName, request.debugText, request.optimisedText, request.instance,
                    request.headerFolder, request.workingFolder, request.isHandedIn ? "1" : "0",
                    request.isForHostFunction ? "1" : "0"});
    for (const auto& [name, text] : request.headers) line += joinFields({name, text});
    return line;
}

std::string lineOf(const NvrtcReply& reply) {
    return joinFields({std::to_string(static_cast<int>(reply.status)), reply.log, reply.debugPtx,
                       reply.optimisedPtx, reply.entry});
}

NvrtcRequest readNvrtcRequest(std::string_view line) {
    NvrtcRequest request{takeField(line),        takeField(line),       takeField(line),
                         takeField(line),        takeField(line),       takeField(line),
                         takeField(line) != "0", takeField(line) != "0"};
    while (!line.empty()) {
        std::string& text = request.headers[takeField(line)];
        text = takeField(line);
    }
    return request;
}

NvrtcReply readNvrtcReply(std::string_view line) {
    return {static_cast<NvrtcReply::Status>(std::stoi(takeField(line))), takeField(line),
            takeField(line), takeField(line), takeField(line)};
}

}  // namespace gridlens
