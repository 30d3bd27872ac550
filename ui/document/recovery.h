#pragma once

#include <QLockFile>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include "app/message/message.h"

namespace gridlens {

class Document;

/// Keeps a copy of unsaved work on disk, so that it survives a crash. Each window has a file of its
/// own, which it holds locked: one that nobody holds was left behind. docs/editing.md has the
/// format.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document);
    ~Recovery() override;

    static QString folder();

    /// Opens the newest work that was left behind; with `onlyFor`, only work on that file. Returns
    /// whether there was any.
    bool recover(const QString& onlyFor = {});
    /// The user has saved the work or let it go, and there will be no more.
    void close();

Q_SIGNALS:
    void failed(const gridlens::Message& reason);

private:
    void keep();
    void forget();

    Document& document_;
    QString file_;
    QLockFile lock_;
    QByteArray kept_;
    QTimer soon_;
    QThreadPool writer_;
};

}  // namespace gridlens
