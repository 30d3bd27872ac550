#pragma once

#include <QFrame>

class QComboBox;
class QLabel;
class QLayout;
class QPushButton;

namespace gridlens {

class MistakeSession;

/// Chooses a mistake, says what goes wrong and what to try, and says when it is mended.
class MistakeCard : public QFrame {
    Q_OBJECT

public:
    explicit MistakeCard(MistakeSession& session, QWidget* parent = nullptr);

protected:
    void changeEvent(QEvent* event) override;

private:
    QLayout* makeHeading();
    QLayout* makeButtons();
    void choose(int index);
    QString story() const;
    QString verdict() const;
    void refresh();

    MistakeSession& session_;
    QComboBox* title_;
    QLabel* story_;
    QLabel* verdict_;
    QPushButton* hint_ = nullptr;
    QPushButton* cure_ = nullptr;
    QPushButton* next_ = nullptr;
};

}  // namespace gridlens
