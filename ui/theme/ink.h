#pragma once

#include <QWidget>

namespace gridlens {

/// Colours a label's or a button's text. A style sheet would also stop its font from growing with
/// the application's.
inline void setInk(QWidget& widget, const QColor& colour) {
    QPalette colours;
    for (const auto role : {QPalette::WindowText, QPalette::ButtonText})
        colours.setColor(role, colour);
    widget.setPalette(colours);
}

}  // namespace gridlens
