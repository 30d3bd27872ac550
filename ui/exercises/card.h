#pragma once

#include <QFrame>

class QBoxLayout;
class QComboBox;
class QLabel;
class QPushButton;

namespace gridlens::exercises {

class ProgressStore;

/// What the cards above the editor share: a list to choose from, some text, a verdict and buttons.
class Card : public QFrame {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Plain, Faint, Good, Bad };

Q_SIGNALS:
    void chosen(int index);
    void closeWanted();

protected:
    /// Its parts are named after it: "puzzleList", "puzzleText" and so on.
    Card(const QString& name, const QString& spoken, const ProgressStore& progressStore);

    virtual void refresh() = 0;
    void changeEvent(QEvent* event) override;

    void setChoices(const QStringList& titles, int current);
    void setText(const QString& html);
    /// `details` are plain, like the verdict.
    void setVerdict(Tone tone, const QString& verdict, const QString& details = {});
    QColor colourOf(Tone tone) const;

    /// Between the text and the verdict.
    QBoxLayout& middle() { return *middle_; }
    /// Below the verdict.
    QBoxLayout& foot() { return *foot_; }
    QPushButton* addButton(QBoxLayout& row, const char* name, const QString& text);
    const ProgressStore& progressStore() const { return progressStore_; }

private:
    QLabel* addLabel(QBoxLayout& column, const QString& name, Qt::TextFormat format);
    void showLogbookProblem();

    const ProgressStore& progressStore_;
    QComboBox* list_;
    QBoxLayout* middle_;
    QBoxLayout* foot_;
    QLabel* text_ = nullptr;
    QLabel* verdict_ = nullptr;
    QLabel* details_ = nullptr;
    QLabel* unsaved_ = nullptr;
};

}  // namespace gridlens::exercises
