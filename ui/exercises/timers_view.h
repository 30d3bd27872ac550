#pragma once

#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QLabel;
class QPushButton;

namespace gridlens {

class Document;
class MistakeSession;
class TimerBars;

/// A mistake in timing: the host code, the changes to choose from, and the figure that each gives
/// beside the right one.
class TimersView : public QWidget {
    Q_OBJECT

public:
    TimersView(Document& document, MistakeSession& session, QWidget* parent = nullptr);

private:
    void followMistake();
    QString origin() const;
    void refresh();

    Document& document_;
    MistakeSession& session_;
    QBoxLayout* choices_;
    QButtonGroup* ways_;
    QLabel* code_;
    QLabel* remark_;
    TimerBars* bars_;
    QLabel* origin_;
    QPushButton* measure_;
};

}  // namespace gridlens
