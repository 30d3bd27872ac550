// The main window's looks, and how it is laid out for a room.
#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QMenuBar>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

#include "ui/document/draft.h"
#include "ui/document/runner.h"
#include "ui/editor/editor_panel.h"
#include "ui/map/map_view.h"
#include "ui/map/playback_bar.h"
#include "ui/theme/fixed_size.h"
#include "ui/window/activity.h"
#include "ui/window/commands.h"
#include "ui/window/launch_view.h"
#include "ui/window/main_window.h"
#include "ui/window/map_tools.h"
#include "ui/window/presenter.h"

namespace gridlens {

void MainWindow::addSchemes(QMenu& menu) {
    auto* group = new QActionGroup(this);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const auto& [scheme, name, text, key] :
         {std::tuple{Scheme::Dark, "dark", tr("&Dark colours"), QKeySequence(Qt::CTRL | Qt::Key_D)},
          {Scheme::HighContrast, "highContrast", tr("&High contrast"),
           QKeySequence(Qt::CTRL | Qt::Key_H)}}) {
        QAction* action = addCommand(&menu, name, text, key, [chosen = scheme](bool on) {
            QApplication::setPalette(paletteFor(on ? chosen : Scheme::Light));
            windowSettings().setValue("colours", static_cast<int>(on ? chosen : Scheme::Light));
        });
        action->setCheckable(true);
        action->setChecked(schemeOf(palette()) == scheme);
        group->addAction(action);
    }
}

void MainWindow::addPresenting() {
    auto* menu = new QMenu(tr("P&resent"), this);
    menuBar()->insertMenu(menuBar()->actions().back(), menu);
    presenter_ = std::make_unique<Presenter>(*this, document_);
    addCommand(menu, "present", tr("&Full screen, with large type"), Qt::Key_F11, [this](bool on) {
        presenter_->setPresenting(on);
    })->setCheckable(true);
    addCommand(menu, "veil", tr("&Hide the answers, or reveal the next"), Qt::Key_F9,
               [this] { presenter_->hideOrReveal(); });
    QAction* all = addCommand(menu, "presentAll", tr("Show the &source and the lower tabs too"),
                              Qt::Key_F10, [this] { followTab(); });
    all->setCheckable(true);
    all->setEnabled(false);
    connect(&document_.draft(), &Draft::opened, this, [this] {
        if (presenter_->isPresenting())
            QMetaObject::invokeMethod(this, &MainWindow::followTab, Qt::QueuedConnection);
    });
    connect(&document_.runner(), &Runner::changed, centralWidget(), [this] { followTab(); });
    connect(presenter_.get(), &Presenter::changed, this, [this, all] {
        all->setEnabled(presenter_->isPresenting());
        keepControlsSmall();
        followTab();
        first_->map().setFocus();
    });
}

/// They are for the teacher, who is near, and the room that they would take is the picture's.
void MainWindow::keepControlsSmall() {
    QList<QWidget*> controls{menuBar(),       tools_,    views_->tabBar(),
                             dock_->tabBar(), activity_, bars_->parentWidget()};
    for (QWidget* bar : findChildren<PlaybackBar*>()) controls << bar;
    for (QWidget* button : source_->findChildren<QToolButton*>()) controls << button;
    for (const char* name : {"sourceTitle", "verdict", "lessonControls"})
        controls << findChild<QWidget*>(name);
    const QFont fixed = atFixedSize(presenter_->usualFont());
    for (QWidget* control : controls) control->setFont(fixed);
}

}  // namespace gridlens
