#include "app/system/temporary_folder.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "app/message/message.h"
#include "app/system/descriptor.h"

namespace gridlens {
namespace {

[[noreturn]] void failTemporary(const std::filesystem::path& parent, int error) {
    throw Failure(
        message("temporary.unusable", parent.string(), std::generic_category().message(error)),
        Blame::Machine);
}

}  // namespace

TemporaryFolder::TemporaryFolder() {
    const char* chosen = std::getenv("TMPDIR");
    const std::filesystem::path parent = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
    std::string name = std::filesystem::absolute(parent) / "gridlens-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) failTemporary(parent, errno);
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

void TemporaryFolder::requireRoom() const {
    constexpr off_t room = 16 << 20;
    rlimit largestFile{};
    getrlimit(RLIMIT_FSIZE, &largestFile);
    if (largestFile.rlim_cur < room) failTemporary(path_.parent_path(), EFBIG);
    // Really taking the space also finds a full quota, which the disk's free space does not show.
    std::string name = path_ / "room-XXXXXX";
    const Descriptor trial(mkostemp(name.data(), O_CLOEXEC));
    if (!trial.isOpen()) failTemporary(path_.parent_path(), errno);
    unlink(name.c_str());
    if (const int error = posix_fallocate(trial.number(), 0, room); error != 0 && error != EINTR)
        failTemporary(path_.parent_path(), error);
}

}  // namespace gridlens
