#pragma once

#include <QFrame>

#include "ui/workspace/progress_store.h"
#include "ui/workspace/session.h"

class QBoxLayout;
class QComboBox;
class QLabel;
class QPushButton;
class QToolButton;

namespace gridlens::exercises {

/// What the cards above the editor share: a list to choose from, some text, a verdict and buttons.
class Card : public QFrame {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Plain, Faint, Good, Bad, Warning };

Q_SIGNALS:
    void chosen(int index);

protected:
    /// Child widgets get `name` as a prefix: "puzzleList", "puzzleText" and so on.
    Card(const QString& name, const QString& accessibleName, Session& session,
         const ProgressStore& progressStore);

    virtual void refresh() = 0;

    void setChoices(const QStringList& titles, int current);
    void setText(const QString& html);
    /// Both are plain text.
    void setVerdict(Tone tone, const QString& verdict, const QString& details = {});
    QColor colourOf(Tone tone) const;

    /// Between the text and the verdict.
    QBoxLayout& middle() { return *middle_; }
    /// Below the verdict.
    QBoxLayout& foot() { return *foot_; }
    QToolButton& closeButton() { return *close_; }
    QPushButton* addButton(QBoxLayout& row, const char* name, const QString& text);
    QPushButton* addHintButton(QBoxLayout& row, const char* name, const QString& text,
                               Session& session);
    const ProgressStore& progressStore() const { return progressStore_; }

private:
    void showSavingProblem();

    const ProgressStore& progressStore_;
    QComboBox* list_;
    QToolButton* close_;
    QBoxLayout* middle_;
    QBoxLayout* foot_;
    QLabel* text_;
    QLabel* verdict_;
    QLabel* details_;
    QLabel* unsaved_;
};

}  // namespace gridlens::exercises
