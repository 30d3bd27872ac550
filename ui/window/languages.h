#pragma once

#include "ui/startup/language.h"

class QMenu;

namespace gridlens {

class MainWindow;

/// That of --language, or else the one that was last chosen, or else the system's.
Language windowLanguage();

void addLanguages(MainWindow& window, QMenu& parent);

}  // namespace gridlens
