// Whole programs in the main window, and files that are dropped on it.
#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QMimeData>
#include <QTabWidget>

#include "app/catalogue/catalogue.h"
#include "ui/document/draft.h"
#include "ui/document/program_session.h"
#include "ui/program/program_bar.h"
#include "ui/program/program_panel.h"
#include "ui/results/findings_panel.h"
#include "ui/window/launch_bar.h"
#include "ui/window/launch_view.h"
#include "ui/window/main_window.h"
#include "ui/window/run_bar.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

QStringList filesIn(const QMimeData& dragged) {
    QStringList paths;
    for (const QUrl& url : dragged.urls()) {
        if (url.isLocalFile()) paths << url.toLocalFile();
    }
    return paths;
}

}  // namespace

void MainWindow::addPrograms(QBoxLayout& top) {
    // It goes with the panels, before the document does.
    program_ = new ProgramSession(document_, centralWidget());
    auto* bar = new ProgramBar(*program_, document_);
    auto* panel = new ProgramPanel(*program_);
    views_->setTabVisible(views_->addTab(panel, tr("&Program")), false);
    launchBars_ = {findChild<LaunchBar*>(), findChild<RunBar*>()};
    programBar_ = bar;
    bar->setObjectName("programBar");
    top.insertWidget(0, bar, 1000);
    bar->hide();
    setAcceptDrops(true);
    connect(bar, &ProgramBar::closeWanted, panel, [this] {
        if (program_->isActive()) document_.draft().open(Scene{findKernel("thread-index")});
    });

    connect(program_, &ProgramSession::changed, panel, [this] { chooseBars(); });
    connect(views_, &QTabWidget::currentChanged, panel, [this] {
        const TracePtr& trace = program_->run().trace();
        if (views_->currentIndex() == 0 && trace && !trace->launches.empty() &&
            program_->launch() < 0)
            program_->chooseLaunch(0);
        chooseBars();
    });
    followPrograms(panel);
}

/// A program's launch is as the program made it, until it is taken over.
void MainWindow::chooseBars() {
    const bool ofProgram = qobject_cast<ProgramPanel*>(views_->currentWidget()) != nullptr ||
                           (program_->launch() >= 0 && !program_->isTakenOver());
    // Hiding comes first, or the window would grow to hold them all.
    if (!ofProgram) programBar_->hide();
    for (QWidget* bar : launchBars_) bar->setVisible(!ofProgram);
    programBar_->setVisible(ofProgram);
}

void MainWindow::followPrograms(QWidget* panel) {
    const int tab = views_->indexOf(panel);
    connect(program_, &ProgramSession::opened, panel, [=, this] {
        const bool active = program_->isActive();
        if (active) views_->setTabVisible(tab, true);
        if (active || views_->currentWidget() == panel) views_->setCurrentIndex(active ? tab : 0);
        views_->setTabVisible(tab, active);
        chooseBars();
    });
    connect(&program_->run(), &ProgramRun::cleared, panel, [=, this] {
        if (program_->isActive()) views_->setCurrentWidget(panel);
    });
    connect(program_, &ProgramSession::mapWanted, panel, [this] {
        views_->setCurrentIndex(0);
        if (dock_->currentIndex() == 0) dock_->setCurrentWidget(findChild<FindingsPanel*>());
    });
    connect(program_, &ProgramSession::failed, panel, [this](const Message& reason) {
        views_->setCurrentIndex(0);
        first_->warn(wordsFor(reason));
    });
}

void MainWindow::openAll(const QStringList& paths) {
    const auto isResults = [](const QString& path) {
        return path.endsWith(".json", Qt::CaseInsensitive);
    };
    if (paths.size() > 1 && std::ranges::none_of(paths, isResults))
        return program_->openFiles(paths);
    for (const QString& path : paths) open(path);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!filesIn(*event->mimeData()).isEmpty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    openAll(filesIn(*event->mimeData()));
    event->acceptProposedAction();
}

}  // namespace gridlens
