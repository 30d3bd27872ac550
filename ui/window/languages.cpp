// The main window's language, and the menu that switches it.
#include "ui/window/languages.h"

#include <QActionGroup>
#include <QApplication>
#include <QPointer>
#include <QTabWidget>

#include "ui/document/draft.h"
#include "ui/document/program_session.h"
#include "ui/document/runner.h"
#include "ui/document/selection.h"
#include "ui/document/simulation.h"
#include "ui/window/commands.h"
#include "ui/window/main_window.h"
#include "ui/window/rewording.h"

namespace gridlens {
namespace {

/// Panels word what they show of a document each time that it changes.
void showAgain(Document& document) {
    Q_EMIT document.draft().changed();
    Q_EMIT document.runner().machineChanged();
    Q_EMIT document.runner().changed();
    Q_EMIT document.simulation().reportChanged();
    Q_EMIT document.selection().changed();
}

void switchTo(Language language, MainWindow& window) {
    if (language == spokenLanguage()) return;
    auto* dock = window.findChild<QTabWidget*>("dock");
    const int tab = dock->currentIndex();
    reword(window, language);
    showAgain(window.document());
    if (Document* compared = window.comparedDocument()) showAgain(*compared);
    Q_EMIT window.program().changed();
    dock->setCurrentIndex(tab);
    // The others build their text again when its colours change.
    for (const auto type : {QEvent::PaletteChange, QEvent::LanguageChange}) {
        QList<QPointer<QWidget>> widgets;
        for (QWidget* widget : window.findChildren<QWidget*>()) widgets << widget;
        for (const auto& widget : widgets) {
            QEvent change(type);
            if (widget) QApplication::sendEvent(widget, &change);
        }
    }
}

}  // namespace

Language windowLanguage() {
    const auto chosen = languageCalled(windowSettings().value("language").toString());
    return requestedLanguage().value_or(chosen.value_or(languageOf(QLocale::system())));
}

void addLanguages(MainWindow& window, QMenu& parent) {
    // Whoever cannot read the window must still find this menu, so it is in both languages.
    QMenu* menu = parent.addMenu(MainWindow::tr("&Language / 语言"));
    auto* group = new QActionGroup(menu);
    const QString current = requestedLanguage() ? idOf(*requestedLanguage())
                                                : windowSettings().value("language").toString();
    for (const auto& [language, name, text] :
         {std::tuple{std::optional<Language>(), "systemLanguage", MainWindow::tr("As the &system")},
          {Language::English, "english", QStringLiteral("&English")},
          {Language::Chinese, "chinese", QStringLiteral("简体中文(&C)")}}) {
        const QString id = language ? idOf(*language) : QString();
        QAction* action = addCommand(menu, name, text, {}, [&window, id] {
            windowSettings().setValue("language", id);
            switchTo(languageCalled(id).value_or(languageOf(QLocale::system())), window);
        });
        action->setCheckable(true);
        action->setChecked(language == languageCalled(current));
        group->addAction(action);
    }
}

}  // namespace gridlens
