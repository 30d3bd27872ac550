#pragma once

#include <QTimer>

#include "app/exercises/achievements.h"

namespace gridlens::exercises {

/// The user's progress file, saved soon after each change rather than at every keystroke.
class ProgressStore : public QObject {
    Q_OBJECT

public:
    explicit ProgressStore(QObject* parent = nullptr);
    ~ProgressStore() override;

    static QString path();

    const ProgressFile& file() const { return file_; }
    void note(ProgressFile::Change change);

Q_SIGNALS:
    /// Or it failed to be.
    void saved();

private:
    ProgressFile file_;
    QTimer due_;
};

}  // namespace gridlens::exercises
