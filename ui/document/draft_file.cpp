#include "ui/document/draft_file.h"

#include "app/compiler/source_file.h"
#include "app/system/files.h"
#include "ui/words/words.h"

namespace gridlens {

std::optional<std::string> sourceBytesAt(const std::filesystem::path& path) {
    try {
        std::string bytes = readMarkedText(path);
        requireSourceText(bytes, path);
        return bytes;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

DraftFile::DraftFile() {
    // Another editor may empty the file or remove it on its way to saving.
    settling_.setSingleShot(true);
    settling_.setInterval(100);
    for (const auto signal :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&watcher_, signal, &settling_, qOverload<>(&QTimer::start));
    connect(&settling_, &QTimer::timeout, this, &DraftFile::reread);
}

std::string DraftFile::bytesFor(const std::string& text) const {
    return std::string(hasMark_ ? byteOrderMark : "") + text;
}

void DraftFile::hold(const std::optional<std::string>& bytes) {
    text_ = bytes;
    if (!text_) return;
    hasMark_ = text_->starts_with(byteOrderMark);
    if (hasMark_) text_->erase(0, byteOrderMark.size());
}

void DraftFile::follow(const std::filesystem::path& path, const std::optional<std::string>& bytes) {
    reading_.cancel();
    path_ = path.empty() ? path : std::filesystem::absolute(path);
    hasMark_ = false;
    hold(bytes);
    watch();
}

void DraftFile::save(const std::filesystem::path& path, const std::string& text) {
    const std::string bytes = bytesFor(text);
    saveMarkedText(path, bytes);
    follow(path, bytes);
}

/// A file that is replaced is no longer watched, so its folder is watched too.
void DraftFile::watch() {
    const QStringList watched = watcher_.files() + watcher_.directories();
    if (!watched.isEmpty()) watcher_.removePaths(watched);
    if (!path_.empty())
        watcher_.addPaths({fromUtf8(path_.string()), fromUtf8(path_.parent_path().string())});
}

void DraftFile::reread() {
    if (path_.empty()) return;
    watch();
    reading_.restart(
        [this, path = path_](const Progress& /*progress*/, const LatestJob::Deliver& deliver) {
            deliver([this, bytes = sourceBytesAt(path)] { compare(bytes); });
        });
}

void DraftFile::rereadNow() {
    if (!path_.empty()) compare(sourceBytesAt(path_));
}

void DraftFile::compare(const std::optional<std::string>& bytes) {
    const auto before = text_;
    hold(bytes);
    if (text_ != before) Q_EMIT changedOutside(before);
}

}  // namespace gridlens
