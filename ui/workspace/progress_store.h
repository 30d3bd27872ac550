#pragma once

#include <QTimer>

#include "app/exercises/achievements.h"

namespace gridlens::exercises {

/// The user's progress file, saved soon after each change rather than at every keystroke.
class ProgressStore : public QObject {
    Q_OBJECT

public:
    ProgressStore();
    ~ProgressStore() override;

    static QString path();

    const ProgressFile& file() const { return file_; }
    void note(ProgressFile::Change change);

Q_SIGNALS:
    /// Also after a save that failed.
    void saved();

private:
    ProgressFile file_;
    QTimer due_;
};

}  // namespace gridlens::exercises
