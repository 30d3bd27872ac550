#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <filesystem>
#include <optional>

#include "ui/document/latest_job.h"

namespace gridlens {

/// The file behind a draft. It is written back byte for byte, and watched for changes from outside.
class DraftFile : public QObject {
    Q_OBJECT

public:
    DraftFile();

    /// Empty if there is no file.
    const std::filesystem::path& path() const { return path_; }
    /// What the file holds, without its byte order mark. Nothing if it is gone.
    const std::optional<std::string>& text() const { return text_; }
    /// With the byte order mark again, if the file had one.
    std::string bytesFor(const std::string& text) const;

    void follow(const std::filesystem::path& path, const std::optional<std::string>& bytes);
    /// Throws a Failure, and then nothing has changed.
    void save(const std::filesystem::path& path, const std::string& text);
    void rereadNow();

Q_SIGNALS:
    void changedOutside(const std::optional<std::string>& textBefore);

private:
    void hold(const std::optional<std::string>& bytes);
    void compare(const std::optional<std::string>& bytes);
    void watch();
    void reread();

    std::filesystem::path path_;
    std::optional<std::string> text_;
    bool hasMark_ = false;
    QFileSystemWatcher watcher_;
    QTimer settling_;
    LatestJob reading_;
};

/// A file's bytes, or nothing if they cannot be read or are no source.
std::optional<std::string> sourceBytesAt(const std::filesystem::path& path);

}  // namespace gridlens
