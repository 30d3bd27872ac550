#include "ui/window/main_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QSplitter>
#include <QTabWidget>

#include "ui/costs/counters_panel.h"
#include "ui/costs/occupancy_panel.h"
#include "ui/costs/request_panel.h"
#include "ui/document/device_choice.h"
#include "ui/document/draft.h"
#include "ui/document/recovery.h"
#include "ui/document/runner.h"
#include "ui/editor/editor_panel.h"
#include "ui/inspector/inspector.h"
#include "ui/map/map_view.h"
#include "ui/results/findings_panel.h"
#include "ui/results/output_panel.h"
#include "ui/startup/fonts.h"
#include "ui/timing/timing_panel.h"
#include "ui/window/activity.h"
#include "ui/window/commands.h"
#include "ui/window/comparison.h"
#include "ui/window/languages.h"
#include "ui/window/launch_bar.h"
#include "ui/window/launch_view.h"
#include "ui/window/map_tools.h"
#include "ui/window/panes.h"
#include "ui/window/presenter.h"
#include "ui/window/run_bar.h"
#include "ui/words/words.h"

namespace gridlens {

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent),
      recovery_(std::make_unique<Recovery>(document_)),
      device_(std::make_unique<DeviceChoice>(document_)) {
    setWindowTitle("GridLens");
    first_ = new LaunchView(document_, *device_);
    source_ = new EditorPanel(document_);
    makeFileMenu();
    makeViewMenu();

    auto* runBar = new RunBar(document_);
    auto* top = new QHBoxLayout;
    top->addWidget(new LaunchBar(document_, true));
    top->addStretch();
    top->addWidget(runBar);
    auto* controls = new QWidget;
    bars_ = new QVBoxLayout(controls);
    bars_->setContentsMargins(8, 4, 8, 4);
    bars_->addLayout(top);

    inspectors_ = splitterOf(Qt::Vertical, {new Inspector(document_)});
    panes_ = new Panes({source_, makeCentre(), inspectors_, makeDock()});
    auto* whole = new QWidget;
    auto* layout = new QVBoxLayout(whole);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(controls);
    layout->addWidget(panes_, 1);
    setCentralWidget(whole);
    addPrograms(*top);
    addLessons();
    addGallery();
    addExercises();
    addPresenting();
    followTab();
    // Left to the panels, the least size can outgrow the screen, which ends full screen.
    setMinimumSize(1000, 540);
    resize(1280, 720);
    first_->map().setFocus();

    connect(runBar, &RunBar::started, this, [this] {
        views_->setCurrentIndex(0);
        dock_->setCurrentIndex(OutputTab);
    });
    connect(&document_.simulation(), &Simulation::reportChanged, this, &MainWindow::followReport);
    connect(&document_, &Document::sceneChanged, dock_, [this] { followReport(); });
    connect(dock_, &QTabWidget::currentChanged, this, &MainWindow::followTab);
    connect(&errand_, &LatestJob::failed, this,
            [this](const Message& reason) { first_->warn(wordsFor(reason)); });
    connect(recovery_.get(), &Recovery::failed, this,
            [this](const Message& reason) { activity_->tell(wordsFor(reason)); });
    document_.runner().lookForGpu();
}

/// The panels go first: they refer to the documents.
MainWindow::~MainWindow() {
    delete takeCentralWidget();
}

bool MainWindow::recover(const QString& onlyFor) {
    return recovery_->recover(onlyFor);
}

/// Saving keeps the window open, since there may be more charts to save.
bool MainWindow::mayLoseTimes() {
    if (!timing_->hasUnsavedTimes()) return true;
    const auto answer =
        QMessageBox::question(this, tr("Unsaved times"), tr("Save the times that you measured?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer == QMessageBox::Save) {
        views_->setCurrentWidget(timing_);
        timing_->chooseFileToSave();
    }
    return answer == QMessageBox::Discard;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayLoseTimes() && document_.draft().mayLeave());
    if (!event->isAccepted()) return;
    recovery_->close();
    presenter_->setPresenting(false);
    rememberLayout();
}

QWidget* MainWindow::makeCentre() {
    maps_ = splitterOf(Qt::Horizontal, {first_});
    maps_->setFocusProxy(&first_->map());
    timing_ = new TimingPanel(document_);
    tools_ = new MapTools(first_->map(), mapActions_);
    views_ = new QTabWidget;
    views_->setObjectName("views");
    views_->setDocumentMode(true);
    views_->addTab(maps_, tr("&Map"));
    views_->addTab(timing_, tr("&Timing"));
    views_->setCornerWidget(tools_);
    connect(timing_, &TimingPanel::launchChosen, this, [this](const Scene& scene) {
        document_.setScene(scene);
        views_->setCurrentWidget(maps_);
    });
    connect(views_, &QTabWidget::currentChanged, this, &MainWindow::followTab);
    connect(tools_, &MapTools::colourChanged, this, &MainWindow::applyColours);
    connect(tools_, &MapTools::placeRefused, this, [this](const QString& words) {
        if (!document_.problem()) first_->warn(words);
    });
    return views_;
}

QWidget* MainWindow::makeDock() {
    auto* findings = new FindingsPanel(document_);
    request_ = new RequestPanel(document_);
    activity_ = new Activity(document_.simulation(), errand_);
    dock_ = new QTabWidget;
    dock_->setObjectName("dock");
    dock_->setDocumentMode(true);
    dock_->addTab(new OutputPanel(document_), tr("Output"));
    dock_->addTab(findings, tr("Findings"));
    dock_->addTab(new CountersPanel(document_), tr("Counters"));
    dock_->addTab(request_, tr("Warp request"));
    dock_->addTab(new OccupancyPanel(document_, *device_), tr("Occupancy"));
    dock_->setCornerWidget(activity_);
    connect(findings, &FindingsPanel::chosen, &first_->map(), &MapView::goTo);
    return dock_;
}

void MainWindow::followReport() {
    const auto& report = document_.simulation().report();
    const auto count = report && !document_.problem() ? report->findings.size() : 0;
    dock_->setTabText(FindingsTab, count == 0 ? tr("Findings") : tr("Findings (%1)").arg(count));
    if (count > 0 && report->hasErrors() && !document_.runner().outcome())
        dock_->setCurrentIndex(FindingsTab);
}

void MainWindow::applyColours() {
    for (LaunchView* view : {first_, second_}) {
        if (view != nullptr) view->map().setColourBy(tools_->colourBy());
    }
    followTab();
}

Document* MainWindow::comparedDocument() const {
    return comparison_ ? &comparison_->second() : nullptr;
}

void MainWindow::setComparing(bool comparing) {
    qDeleteAll(std::exchange(comparisonWidgets_, {}));
    second_ = nullptr;
    comparison_ = comparing ? std::make_unique<Comparison>(document_) : nullptr;
    if (comparing) {
        Document& other = comparison_->second();
        auto* row = new QWidget;
        row->setObjectName("compared");
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins({});
        layout->addStretch();
        layout->addWidget(new QLabel(tr("On the right, at the same size:")));
        layout->addWidget(new LaunchBar(other, false));
        second_ = new LaunchView(other, *device_);
        second_->setObjectName("secondView");
        comparisonWidgets_ = {row, second_, new Inspector(other)};
        bars_->addWidget(row);
        maps_->addWidget(second_);
        inspectors_->addWidget(comparisonWidgets_.back());
        comparisonWidgets_.back()->setObjectName("secondInspector");
        followTab();
        for (QSplitter* splitter : {maps_, inspectors_}) {
            splitter->setStretchFactor(1, 1);
            splitter->setSizes({10'000, 10'000});
        }
        for (const auto& [from, to] : {std::pair(&first_->map(), &second_->map()),
                                       std::pair(&second_->map(), &first_->map())}) {
            connect(from, &MapView::viewMoved, to,
                    [source = from, target = to] { target->matchView(*source); });
        }
        applyColours();
        if (presenter_->isPresenting()) keepControlsSmall();
        views_->setCurrentWidget(maps_);
    }
    followTab();
}

void dressApplication() {
    const int scheme = windowSettings()
                           .value("colours", static_cast<int>(schemeOf(QApplication::palette())))
                           .toInt();
    QApplication::setApplicationName("GridLens");
    QApplication::setDesktopFileName("gridlens");
    QApplication::setWindowIcon(
        QIcon(QApplication::applicationDirPath() + "/../share/gridlens/gridlens.svg"));
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteFor(static_cast<Scheme>(std::clamp(scheme, 0, 2))));
    loadFonts();
    speak(windowLanguage());
}

int openWindow(const std::optional<std::string>& file) {
    int count = 1;
    std::string name = "gridlens";
    char* arguments = name.data();
    const QApplication application(count, &arguments);
    dressApplication();
    MainWindow window;
    // A small screen has no room for the usual size and a title bar.
    if (const QSize room = window.screen()->availableSize();
        room.height() < window.height() + 40 || room.width() < window.width())
        window.setWindowState(Qt::WindowMaximized);
    window.restoreLayout();
    window.show();
    if (!window.recover(fromUtf8(file.value_or(""))) && file) window.open(fromUtf8(*file));
    return QApplication::exec();
}

}  // namespace gridlens
