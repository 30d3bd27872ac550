#include "ui/workspace/progress_store.h"

#include <QStandardPaths>

namespace gridlens::exercises {

QString ProgressStore::path() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/gridlens/progress.toml";
}

ProgressStore::ProgressStore() : file_(path().toStdString()) {
    due_.setSingleShot(true);
    due_.setInterval(std::chrono::seconds(1));
    connect(&due_, &QTimer::timeout, this, [this] {
        file_.save();
        Q_EMIT saved();
    });
}

ProgressStore::~ProgressStore() {
    file_.save();
}

void ProgressStore::note(ProgressFile::Change change) {
    file_.change(std::move(change));
    if (!due_.isActive()) due_.start();
}

}  // namespace gridlens::exercises
