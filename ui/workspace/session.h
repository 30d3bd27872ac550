#pragma once

#include "ui/document/document.h"
#include "ui/document/draft.h"

namespace gridlens {

/// A lesson, a quiz, a puzzle or a mistake. It closes when anything else is opened in the editor.
/// Its commands must do nothing while it is closed: a button pressed with Alt clicks 0.1 s later.
class Session : public QObject {
    Q_OBJECT

public:
    virtual bool isOpen() const = 0;
    virtual void close() = 0;

    bool showsHint = false;

Q_SIGNALS:
    /// Another step, question, puzzle or mistake was opened, or the session was closed.
    void opened();
    void changed();
    void openingFailed(const gridlens::Message& reason);

protected:
    explicit Session(Document& document) : document_(document) {
        connect(&document.draft(), &Draft::opened, this, [this] {
            if (!opening_) close();
        });
        connect(this, &Session::opened, this, [this] { showsHint = false; });
    }

    Document& document_;
    bool opening_ = false;  ///< Set while the session opens its own text in the editor.
};

}  // namespace gridlens
