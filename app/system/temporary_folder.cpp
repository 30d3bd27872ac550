#include "app/system/temporary_folder.h"

#include <cerrno>

#include "app/message/message.h"
#include "app/system/file_calls.h"

namespace gridlens {
namespace {

[[noreturn]] void failTemporary(const std::filesystem::path& parent, int error) {
    throw Failure(
        message("temporary.unusable", parent.string(), std::generic_category().message(error)),
        Blame::Machine);
}

}  // namespace

TemporaryFolder::TemporaryFolder() {
    const std::filesystem::path parent = systemTemporaryFolder();
    path_ = createPrivateFolder(std::filesystem::absolute(parent));
    if (path_.empty()) failTemporary(parent, errno);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

void TemporaryFolder::requireRoom() const {
    if (const int error = tryToFill(path_, 16 << 20)) failTemporary(path_.parent_path(), error);
}

}  // namespace gridlens
