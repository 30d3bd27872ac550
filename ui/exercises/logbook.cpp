#include "ui/exercises/logbook.h"

#include <QStandardPaths>

namespace gridlens::exercises {

QString Logbook::path() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/gridlens/progress.toml";
}

Logbook::Logbook(QObject* parent) : QObject(parent), file_(path().toStdString()) {
    due_.setSingleShot(true);
    due_.setInterval(std::chrono::seconds(1));
    connect(&due_, &QTimer::timeout, this, [this] {
        file_.save();
        Q_EMIT saved();
    });
}

Logbook::~Logbook() {
    file_.save();
}

void Logbook::note(ProgressFile::Change change) {
    file_.change(std::move(change));
    if (!due_.isActive()) due_.start();
}

}  // namespace gridlens::exercises
