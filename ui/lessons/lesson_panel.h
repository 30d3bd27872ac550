#pragma once

#include <QFrame>

class QComboBox;
class QLabel;
class QPushButton;
class QScrollArea;

namespace gridlens {

class LessonSession;
class QuestionBox;

/// The open lesson's step. It is hidden while there is none.
class LessonPanel : public QFrame {
    Q_OBJECT

public:
    explicit LessonPanel(LessonSession& session, QWidget* parent = nullptr);

    /// The height at which the panel needs no scroll bar.
    int wantedHeight();
    void takeFocus();

Q_SIGNALS:
    void wantedHeightChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeHeading();
    QWidget* makeBody();
    QWidget* makeButtons();
    void followStep();
    void refresh();
    void refreshHeading();
    void refreshText();

    LessonSession& session_;
    QComboBox* steps_;
    QScrollArea* scroll_;
    QLabel* say_;
    QLabel* code_;
    QLabel* note_;
    QuestionBox* question_;
    QLabel* place_;
    QPushButton* back_ = nullptr;
    QPushButton* reveal_ = nullptr;
    QPushButton* next_ = nullptr;
    bool wantsFocus_ = false;
};

}  // namespace gridlens
