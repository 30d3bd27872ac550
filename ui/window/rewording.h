#pragma once

#include "ui/startup/language.h"

class QWidget;

namespace gridlens {

/// Speaks another language, and puts the texts that the window's widgets and actions hold into it.
/// No widget is made anew, so nothing that the user has typed, measured or could undo is lost.
void reword(QWidget& window, Language language);

}  // namespace gridlens
