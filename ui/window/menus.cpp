// The main window's menus, and the commands on them.
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QPainter>
#include <QTabWidget>

#include "app/compiler/kernel_file.h"
#include "ui/costs/request_panel.h"
#include "ui/document/draft.h"
#include "ui/document/playback.h"
#include "ui/editor/editor_panel.h"
#include "ui/map/map_view.h"
#include "ui/map_drawing/map_picture.h"
#include "ui/timing/timing_panel.h"
#include "ui/window/activity.h"
#include "ui/window/commands.h"
#include "ui/window/languages.h"
#include "ui/window/launch_view.h"
#include "ui/window/main_window.h"
#include "ui/window/map_tools.h"
#include "ui/words/words.h"

namespace gridlens {

void MainWindow::makeFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    addCommand(
        menu, "open", tr("&Open source, a scene, a lesson or results…"), QKeySequence::Open,
        [this] {
            openAll(QFileDialog::getOpenFileNames(this, tr("Open"), {},
                                                  tr("Source, scenes and results (*.cu *.cuh *.cpp "
                                                     "*.h *.toml *.json);;All files (*)")));
        });
    addRecentFiles(*menu);
    menu->addActions(source_->fileCommands());
    addCommand(menu, "saveScene", tr("Save the s&cene…"), Qt::CTRL | Qt::ALT | Qt::Key_S,
               [this] { askToSaveScene(); });
    menu->addSeparator();
    QAction* save = addCommand(menu, "saveMap", tr("&Save the map or the chart…"),
                               Qt::CTRL | Qt::Key_E, [this] {
                                   if (views_->currentWidget() == timing_)
                                       return timing_->chooseFileToSave();
                                   askWhereToSave("map", &MainWindow::saveMap);
                               });
    save->setIconText(tr("Save…"));
    mapActions_ << save;
    addCommand(menu, "copyMap", tr("Copy the &map or the chart"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
               [this] {
                   if (views_->currentWidget() == timing_) return timing_->copy();
                   attempt(
                       [this] { QApplication::clipboard()->setImage(imageOf(pictureOf(sides()))); },
                       tr("Copied the map."));
               });
    addCommand(menu, "savePanel", tr("Save the &lower panel as a picture…"), {},
               [this] { askWhereToSave("panel", &MainWindow::savePanel); });
    addCommand(menu, "copyPanel", tr("Copy the lo&wer panel"), {}, [this] {
        attempt([this] { QApplication::clipboard()->setImage(imageOf(panelPicture())); },
                tr("Copied the panel."));
    });
    addCommand(menu, "saveFrames", tr("Save the &playback as numbered frames…"), {}, [this] {
        const QString folder =
            QFileDialog::getExistingDirectory(this, tr("Choose a folder for the frames"));
        if (!folder.isEmpty()) saveFramesTo(folder);
    });
    menu->addSeparator();
    addCommand(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void MainWindow::makeViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    MapView* map = &first_->map();
    QAction* out = addCommand(menu, "zoomOut", tr("Zoom &out"), QKeySequence::ZoomOut,
                              [map] { map->zoomBy(0.5); });
    QAction* in =
        addCommand(menu, "zoomIn", tr("Zoom &in"), QKeySequence::ZoomIn, [map] { map->zoomBy(2); });
    QAction* fit = addCommand(menu, "fit", tr("&Fit the whole launch"), Qt::CTRL | Qt::Key_0,
                              [map] { map->fit(); });
    addCommand(menu, "goToPlace", tr("&Go to a cell or a thread"), Qt::CTRL | Qt::Key_G,
               [this] { tools_->focusGoTo(); });
    menu->addSeparator();
    QAction* compare = addCommand(menu, "compare", tr("&Compare with a second launch"),
                                  Qt::CTRL | Qt::Key_2, [this](bool on) { setComparing(on); });
    addSchemes(*menu);
    addLanguages(*this, *menu);
    out->setIconText("−");
    in->setIconText("+");
    fit->setIconText(tr("Fit"));
    compare->setIconText(tr("Compare"));
    compare->setCheckable(true);
    mapActions_ = QList<QAction*>{out, in, fit, compare} + mapActions_;

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    addCommand(help, "keys", tr("&Mouse and keys"), QKeySequence::HelpContents, [this] {
        QMessageBox::information(
            this, tr("Mouse and keys"),
            tr("On the map\nPoint to inspect, click to pin, Esc to let "
               "go.\nWheel, + and − zoom. Drag or Shift+arrows pan. 0 fits.\n"
               "Arrows move the pin. N takes it to the next "
               "matrix.\nDouble-click or Enter enlarges a matrix.\n\n"
               "In a size, block or grid\nUp and Down count. Page Up and Page "
               "Down double and halve.\n\n"
               "Anywhere\nF5 runs. F6 and F8 step back and on. F7 plays.\nF9 hides the answers, "
               "then reveals them. F11 presents.\nEsc leaves the editor."));
    });
    addCommand(help, "about", tr("&About"), {}, [this] {
        QMessageBox::about(
            this, tr("About GridLens"),
            tr("GridLens %1 shows which CUDA thread touches which matrix cell, and what that "
               "costs.\n\n"
               "It is free software, under the GNU General Public License, version 3 or later.")
                .arg(GRIDLENS_VERSION));
    });
}

void MainWindow::attempt(const std::function<void()>& action, const QString& whenDone) {
    try {
        action();
        activity_->tell(whenDone);
    } catch (const Failure& failure) {
        first_->warn(wordsFor(failure.reason()));
    }
}

void MainWindow::askWhereToSave(const QString& stem, void (MainWindow::*save)(const QString&)) {
    QFileDialog dialog(this, tr("Save the picture"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(
        {tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)"), tr("PDF document (*.pdf)")});
    dialog.setDefaultSuffix("png");
    connect(&dialog, &QFileDialog::filterSelected, &dialog, [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.chopped(1).right(3));
    });
    dialog.selectFile(QFileInfo(fromUtf8(document_.scene().kernel->id)).baseName() + "-" + stem);
    if (dialog.exec() == QDialog::Accepted) (this->*save)(dialog.selectedFiles().front());
}

std::vector<MapSide> MainWindow::sides() const {
    std::vector<MapSide> all;
    for (const LaunchView* view : {first_, second_}) {
        if (view != nullptr && view->map().content().sampled.prepared)
            all.push_back({view->map().content(), view->map().mapLayout()});
    }
    if (all.empty()) throw Failure(message("map.nothing-drawn"));
    return all;
}

Picture MainWindow::panelPicture() const {
    QWidget* panel = dock_->currentWidget();
    const bool isRequest = panel == request_;
    return {isRequest ? request_->title() : dock_->tabText(dock_->currentIndex()),
            {},
            panel->size(),
            [this, panel, isRequest](QPaintDevice& device) {
                QPainter painter(&device);
                isRequest ? request_->draw(painter, panel->rect()) : panel->render(&painter);
            }};
}

void MainWindow::saveMap(const QString& path) {
    attempt([&] { savePicture(pictureOf(sides()), path.toStdString()); }, tr("Saved %1").arg(path));
}

void MainWindow::savePanel(const QString& path) {
    attempt([&] { savePicture(panelPicture(), path.toStdString()); }, tr("Saved %1").arg(path));
}

void MainWindow::saveFramesTo(const QString& folder) {
    activity_->setErrandName(tr("Saving frames…"));
    attempt(
        [&] {
            errand_.restart([this, folder, side = sides().front(),
                             stepSize = document_.playback().stepSize(),
                             pinned = document_.selection().pinnedThread()](
                                const Progress& progress, const LatestJob::Deliver& deliver) {
                deliver([this, folder,
                         frames =
                             saveFrames(side, stepSize, pinned, folder.toStdString(), progress)] {
                    activity_->tell((frames < mostFrames ? tr("Saved %1 frames in %2")
                                                         : tr("Saved the first %1 frames in %2"))
                                        .arg(QString::number(frames), folder));
                });
            });
        },
        {});
}

void MainWindow::open(const QString& path) {
    if (path.endsWith(".json", Qt::CaseInsensitive)) {
        views_->setCurrentWidget(timing_);
        noteRecent(path);
        return timing_->open({path});
    }
    views_->setCurrentIndex(0);
    activity_->setErrandName(tr("Opening…"));
    if (path.endsWith(".toml", Qt::CaseInsensitive)) return openToml(path);
    errand_.restart([this, path](const Progress& /*progress*/, const LatestJob::Deliver& deliver) {
        deliver([this, path, source = readKernelSource(path.toStdString())] {
            if (document_.draft().open(source)) noteRecent(path);
        });
    });
}

}  // namespace gridlens
