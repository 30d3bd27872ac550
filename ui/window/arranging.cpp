// Which of the main window's panels are on show, and how large their type is.
#include <QAction>
#include <QTabWidget>

#include "ui/costs/cause_label.h"
#include "ui/costs/request_panel.h"
#include "ui/document/draft.h"
#include "ui/document/runner.h"
#include "ui/editor/editor_panel.h"
#include "ui/gallery/mistake_session.h"
#include "ui/inspector/inspector.h"
#include "ui/lessons/lesson_session.h"
#include "ui/map/map_view.h"
#include "ui/timing/timing_panel.h"
#include "ui/window/main_window.h"
#include "ui/window/map_tools.h"
#include "ui/window/panes.h"
#include "ui/window/presenter.h"

namespace gridlens {

/// Under the picture goes what the step is about: the source, or else a lower tab that it has
/// opened.
void MainWindow::fillSlide(PanePlan& plan) const {
    const bool onMap = views_->currentWidget() == maps_;
    const LessonStep& step = lessons_->step();
    const bool onlyPrints = document_.launch() && document_.launch()->buffers.empty();
    const bool speaksOfDock = dock_->currentIndex() != OutputTab || document_.runner().outcome();
    const bool toMend = step.asks == Asks::State && step.scene.launch.source;
    plan.dock = onMap && (onlyPrints || speaksOfDock);
    plan.source = views_->currentWidget() != timing_ && (toMend || !onMap || !speaksOfDock);
    plan.tallSource = !plan.dock && (toMend || !onMap);
}

void MainWindow::followTab() {
    if (!presenter_) return;  // The window is still being put together.
    const bool onMap = views_->currentWidget() == maps_;
    for (QWidget* widget : QList<QWidget*>{tools_} + comparisonWidgets_) widget->setVisible(onMap);
    for (int at = 0; at < views_->count(); ++at) {  // Or hidden tabs would set the least size too.
        const auto policy =
            at == views_->currentIndex() ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        views_->widget(at)->setSizePolicy(policy, policy);
    }
    const bool presenting = presenter_->isPresenting();
    const bool inLesson = lessons_->lesson() != nullptr;
    const bool hasCard = isPractising() || findChild<MistakeSession*>()->mistake() != nullptr;
    const bool sparing = presenting && !hasCard && !findChild<QAction*>("presentAll")->isChecked();
    // A chart needs the room that the inspector and the dock take. The findings and the counters
    // would give a question's answer away.
    PanePlan plan{.asSlide = sparing && inLesson,
                  .lesson = inLesson,
                  .source = !sparing && (!onMap || !comparison_),
                  .inspectors = onMap,
                  .dock = !sparing && onMap && !isAsking(),
                  .program = document_.draft().isProgram() && !onMap,
                  .largeType = presenting};
    if (plan.asSlide) fillSlide(plan);
    panes_->arrange(plan);
    findChild<QWidget*>("invitation")->setVisible(!inLesson && !presenting);
    source_->setSetting(plan.asSlide ? EditorPanel::Setting::Slide
                        : inLesson   ? EditorPanel::Setting::Lesson
                                     : EditorPanel::Setting::Alone);
    for (Inspector* inspector : inspectors_->findChildren<Inspector*>())
        inspector->setExtras(plan.asSlide ? Inspector::Extras::None
                             : presenting ? Inspector::Extras::Summary
                                          : Inspector::Extras::Hints);
    // Talk of lanes and requests means nothing yet to someone who is looking at indices.
    const bool aboutCosts =
        comparison_ || tools_->colourBy() == ColourBy::Cost || dock_->currentIndex() > FindingsTab;
    for (CauseLabel* label : maps_->findChildren<CauseLabel*>()) label->setTellsOfToys(aboutCosts);
    sizeType(!sparing, plan.asSlide);
}

/// A map or a chart that shares the screen would have no room left for labels of the full size.
void MainWindow::sizeType(bool sharesScreen, bool asSlide) {
    const double factor = !presenter_->isPresenting()   ? 1
                          : sharesScreen || comparison_ ? 1.125
                          : asSlide                     ? 1.25
                                                        : Presenter::magnification;
    for (MapView* map : maps_->findChildren<MapView*>()) map->setMagnification(factor);
    QFont type;
    if (presenter_->isPresenting())
        type.setPointSizeF(type.pointSizeF() * factor / Presenter::magnification);
    timing_->setFont(type);
    request_->setFont(asSlide ? type : QFont());
    QFont prose;
    if (asSlide) prose.setPointSizeF(prose.pointSizeF() * 1.15);
    findChild<QWidget*>("lesson")->setFont(prose);
}

}  // namespace gridlens
