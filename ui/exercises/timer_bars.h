#pragma once

#include <QWidget>

namespace gridlens {

/// A few times on one linear scale, so that a time that is far too short is easy to see.
class TimerBars : public QWidget {
    Q_OBJECT

public:
    struct Bar {
        QString name;
        double milliseconds = 0;
        QString remark;
        bool right = false;
    };

    explicit TimerBars(QWidget* parent = nullptr);

    void setBars(const QList<Bar>& bars);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Bar> bars_;
};

}  // namespace gridlens
