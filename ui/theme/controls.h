#pragma once

#include <QApplication>
#include <QLabel>

namespace gridlens {

/// A label that wraps. Its format is always set, so that a user's text is never taken for markup.
inline QLabel* makeParagraph(const QString& name, Qt::TextFormat format = Qt::PlainText) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(format);
    label->setWordWrap(true);
    return label;
}

/// One line of plain text, which is cut off where it would widen its panel.
inline QLabel* makeLine(const QString& name) {
    QLabel* label = makeParagraph(name);
    label->setWordWrap(false);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

/// The control keeps its usual size of type while presenting, which leaves room for the picture.
/// The first call must come before the application's font grows.
inline void keepSmall(QWidget& control) {
    static const double usualSize = QApplication::font().pointSizeF();
    QFont font = control.font();
    font.setPointSizeF(usualSize);
    control.setFont(font);
}

/// Colours a label's or a button's text. A style sheet would also stop its font from growing with
/// the application's.
inline void setInk(QWidget& widget, const QColor& colour) {
    QPalette colours;
    for (const auto role : {QPalette::WindowText, QPalette::ButtonText})
        colours.setColor(role, colour);
    widget.setPalette(colours);
}

}  // namespace gridlens
