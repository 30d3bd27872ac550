// The gallery of mistakes in the main window.
#include <QBoxLayout>
#include <QMenuBar>
#include <QTabWidget>

#include "ui/editor/editor_panel.h"
#include "ui/gallery/exercise.h"
#include "ui/gallery/mistake_card.h"
#include "ui/gallery/timers_view.h"
#include "ui/results/findings_panel.h"
#include "ui/window/main_window.h"

namespace gridlens {

void MainWindow::addGallery() {
    // It goes with the panels, before the document does.
    auto* exercise = new Exercise(document_, centralWidget());
    static_cast<QBoxLayout*>(source_->layout())->insertWidget(0, new MistakeCard(*exercise));
    auto* timers = new TimersView(document_, *exercise);
    views_->setTabVisible(views_->addTab(timers, tr("The figure")), false);
    connect(exercise, &Exercise::opened, timers, [this, exercise, timers] {
        const Mistake* mistake = exercise->mistake();
        const bool timed = mistake != nullptr && mistake->isAboutTiming();
        if (mistake != nullptr) dock_->setCurrentWidget(findChild<FindingsPanel*>());
        if (timed) views_->setTabVisible(views_->indexOf(timers), true);
        if (mistake != nullptr || views_->currentWidget() == timers)
            views_->setCurrentIndex(timed ? views_->indexOf(timers) : 0);
        views_->setTabVisible(views_->indexOf(timers), timed);
        followTab();
    });

    auto* menu = new QMenu(tr("M&istakes"), this);
    menu->setObjectName("mistakes");
    menuBar()->insertMenu(menuBar()->actions().back(), menu);
    connect(menu, &QMenu::aboutToShow, exercise, [menu, exercise] {
        menu->clear();
        const Mistake* mistake = mistakes().data();
        for (const QString& title : exercise->titles())
            menu->addAction(title, exercise,
                            [exercise, chosen = mistake++] { exercise->open(*chosen); });
    });
}

}  // namespace gridlens
