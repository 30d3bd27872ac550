#pragma once

#include <QString>

namespace gridlens {

/// Gives a widget the name that tests find it by.
template <class Widget>
Widget* named(const char* name, Widget* widget) {
    widget->setObjectName(QLatin1String(name));
    return widget;
}

}  // namespace gridlens
