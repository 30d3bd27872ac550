// The gallery of mistakes in the main window.
#include <QBoxLayout>
#include <QMenuBar>
#include <QTabWidget>

#include "ui/editor/editor_panel.h"
#include "ui/gallery/mistake_card.h"
#include "ui/gallery/mistake_session.h"
#include "ui/gallery/timers_view.h"
#include "ui/results/findings_panel.h"
#include "ui/window/main_window.h"

namespace gridlens {

void MainWindow::addGallery() {
    // It goes with the panels, before the document does.
    auto* session = new MistakeSession(document_, centralWidget());
    static_cast<QBoxLayout*>(source_->layout())->insertWidget(0, new MistakeCard(*session));
    auto* timers = new TimersView(document_, *session);
    views_->setTabVisible(views_->addTab(timers, tr("The figure")), false);
    connect(session, &MistakeSession::opened, timers, [this, session, timers] {
        const Mistake* mistake = session->mistake();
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
    connect(menu, &QMenu::aboutToShow, session, [menu, session] {
        menu->clear();
        const Mistake* mistake = mistakes().data();
        for (const QString& title : session->titles())
            menu->addAction(title, session,
                            [session, chosen = mistake++] { session->open(*chosen); });
    });
}

}  // namespace gridlens
