#pragma once

#include <QObject>
#include <QStringList>

#include <set>

#include "app/mistakes/mistake.h"

namespace gridlens {

class Document;

/// The mistake that is being mended, and how that is going. Its commands do nothing while no
/// mistake is open.
class MistakeSession : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Checking,
        Failing,  ///< With the mistake's own finding.
        FailingOtherwise,
        Hidden,  ///< No finding, but at a launch that proves nothing.
        Mended,
    };

    explicit MistakeSession(Document& document, QObject* parent = nullptr);

    /// Null while the gallery is closed.
    const Mistake* mistake() const { return mistake_; }
    State state() const { return state_; }
    /// Numbered, with a tick for each that the learner has mended.
    QStringList titles() const;
    /// By id, from an earlier window.
    void setMended(std::set<std::string> ids) { mended_ = std::move(ids); }
    /// Of a mistake in timing: the one that is chosen.
    int way() const { return way_; }

    /// Nothing changes if the user would rather keep unsaved work.
    void open(const Mistake& mistake);
    void next();
    void close();
    void chooseWay(int way);
    /// These two can be undone in the editor.
    void cure();
    void startAgain();

Q_SIGNALS:
    /// Another mistake, or none.
    void opened();
    void changed();
    /// For the first time, and not by cure().
    void mended(const std::string& id);

private:
    void apply(const Attempt& attempt);
    State judge() const;
    void showGuiltyLine();
    void follow();

    Document& document_;
    const Mistake* mistake_ = nullptr;
    State state_ = State::Checking;
    int way_ = 0;
    bool opening_ = false;
    bool lineShown_ = false;
    bool cureShown_ = false;
    std::set<std::string> mended_;
};

}  // namespace gridlens
