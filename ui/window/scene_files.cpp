// Scenes in the main window: what it shows, gathered and put back, and the files that it remembers.
#include <QFileDialog>
#include <QMenu>
#include <QTabWidget>

#include "app/catalogue/catalogue.h"
#include "app/exercises/puzzle.h"
#include "app/lessons/course.h"
#include "app/scenes/saved_scene.h"
#include "app/system/files.h"
#include "ui/document/device_choice.h"
#include "ui/document/draft.h"
#include "ui/lessons/lesson_session.h"
#include "ui/map/map_view.h"
#include "ui/map/saved_view.h"
#include "ui/timing/timing_panel.h"
#include "ui/window/activity.h"
#include "ui/window/commands.h"
#include "ui/window/launch_view.h"
#include "ui/window/main_window.h"
#include "ui/window/map_tools.h"
#include "ui/window/panes.h"
#include "ui/words/mnemonic.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

constexpr qsizetype mostRecentFiles = 10;

int placeAmong(std::span<const std::string_view> ids, const std::string& id) {
    return static_cast<int>(std::ranges::find(ids, id) - ids.begin());
}

std::string idAt(std::span<const std::string_view> ids, int place) {
    return std::string(ids[place < std::ssize(ids) ? place : 0]);
}

/// A scene's file cannot name a puzzle, so what the puzzle gave the launch is spelt out.
Scene standingAlone(Scene scene) {
    try {
        const Launch launch = resolve(scene);
        scene.size = launch.size;
        scene.block = launch.block;
        scene.grid = launch.grid;
        for (const Buffer& buffer : launch.buffers) scene.shapes[buffer.name] = buffer.shape;
    } catch (const Failure&) {
        scene.shapes.clear();  // A launch that is refused has none.
    }
    scene.kernel = nullptr;
    return scene;
}

/// A program's launches come back by running it, so only its text is kept.
SavedLaunch launchOf(const Draft& draft) {
    if (draft.isProgram()) return {{}, draft.text()};
    SavedLaunch saved{draft.launch()};
    saved.scene.kernel = draft.counterpart();
    if (saved.scene.kernel && std::ranges::count(catalogue(), saved.scene.kernel) == 0)
        saved.scene = standingAlone(draft.launch());
    if (saved.scene.kernel && draft.text() == saved.scene.kernel->source) return saved;
    saved.source = draft.text();
    if (draft.kernelNames().size() > 1 || draft.kernelName().ends_with('>'))
        saved.name = draft.kernelName();
    return saved;
}

}  // namespace

SavedScene MainWindow::sceneOnShow() const {
    SavedScene saved{
        launchOf(document_.draft()), {}, savedViewOf(first_->map(), document_), timing_->saved()};
    if (const Document* other = comparedDocument()) {
        saved.compared = launchOf(other->draft());
        if (saved.compared->source) saved.compared->name = other->scene().kernel->entry;
    }
    saved.view.tab = idAt(tabIds, views_->currentIndex());
    saved.view.colour = idAt(colourIds, static_cast<int>(tools_->colourBy()));
    saved.view.panel = idAt(panelIds, dock_->currentIndex());
    saved.view.gpu = device_->chosenId();
    return saved;
}

bool MainWindow::showScene(const SavedScene& saved) {
    const auto open = [](Draft& draft, const SavedLaunch& launch) {
        return launch.source ? draft.open(launch.scene, *launch.source, launch.name)
                             : draft.open(launch.scene);
    };
    if (!open(document_.draft(), saved.launch)) return false;
    findChild<QAction*>("compare")->setChecked(saved.compared.has_value());
    if (saved.compared.has_value() != (comparedDocument() != nullptr))
        setComparing(saved.compared.has_value());
    if (saved.compared) {
        SavedLaunch second = *saved.compared;
        if (document_.launch() && document_.scene().kernel->recipe.size)
            second.scene.size = saved.launch.scene.size.value_or(document_.launch()->size);
        open(comparedDocument()->draft(), second);
    }
    tools_->setColourBy(static_cast<ColourBy>(placeAmong(colourIds, saved.view.colour)));
    if (!document_.draft().isProgram()) views_->setCurrentIndex(placeAmong(tabIds, saved.view.tab));
    dock_->setCurrentIndex(placeAmong(panelIds, saved.view.panel));
    device_->chooseById(saved.view.gpu);

    // The rest needs the kernel, which may have to be compiled, and then its picture.
    delete std::exchange(awaitingScene_, new QObject(centralWidget()));
    const auto finish = [this, saved, mine = awaitingScene_] {
        const PreparedLaunchPtr& prepared = document_.simulation().prepared();
        if (awaitingScene_ != mine || document_.draft().isBusy()) return;
        if (document_.draft().isCompiled()) timing_->restore(saved.timing);
        const bool drawn = prepared && prepared->launch().scene == document_.scene();
        if (!drawn && !document_.problem()) return;
        std::exchange(awaitingScene_, nullptr)->deleteLater();
        if (!document_.problem())
            attempt([&] { restoreView(saved.view, first_->map(), document_); }, {});
    };
    connect(&document_.simulation(), &Simulation::launchPrepared, awaitingScene_, finish);
    connect(&document_.draft(), &Draft::changed, awaitingScene_, finish);
    connect(&document_.draft(), &Draft::opened, awaitingScene_,
            [this] { delete std::exchange(awaitingScene_, nullptr); });
    finish();
    return true;
}

void MainWindow::saveScene(const QString& path) {
    attempt(
        [&] {
            saveAtomically(path.toStdString(), textOf(sceneOnShow()));
            document_.draft().noteKept();
            noteRecent(path);
        },
        tr("Saved %1").arg(path));
}

void MainWindow::askToSaveScene() {
    QFileDialog dialog(this, tr("Save the scene"), {}, tr("GridLens scene (*.toml)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("toml");
    dialog.selectFile(QFileInfo(document_.draft().title()).baseName());
    if (dialog.exec() == QDialog::Accepted) saveScene(dialog.selectedFiles().front());
}

void MainWindow::openToml(const QString& path) {
    errand_.restart([this, path](const Progress& /*progress*/, const LatestJob::Deliver& deliver) {
        const TomlTable table = loadToml(path.toStdString());
        if (exercises::isPuzzle(table))
            return deliver([this, path, table] { openPuzzle(table, path); });
        if (isLesson(table)) {
            return deliver([this, path, lesson = readLessonFile(table, path.toStdString())] {
                if (lessons_->resume(lesson)) noteRecent(path);
            });
        }
        deliver([this, path, saved = readScene(table, {"format"})] {
            if (showScene(saved)) noteRecent(path);
        });
    });
}

void MainWindow::noteRecent(const QString& path) {
    QSettings settings = windowSettings();
    QStringList paths = settings.value("recent").toStringList();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    settings.setValue("recent", paths.mid(0, mostRecentFiles));
}

void MainWindow::addRecentFiles(QMenu& parent) {
    QMenu* menu = parent.addMenu(tr("Open r&ecent"));
    menu->setObjectName("recent");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const QString& path : windowSettings().value("recent").toStringList())
            menu->addAction(literally(path), this, [this, path] { open(path); });
        if (menu->isEmpty()) menu->addAction(tr("Nothing yet"))->setEnabled(false);
    });
}

void MainWindow::rememberLayout() const {
    QSettings settings = windowSettings();
    settings.setValue("geometry", saveGeometry());
    panes_->save(settings);
}

void MainWindow::restoreLayout() {
    const QSettings settings = windowSettings();
    restoreGeometry(settings.value("geometry").toByteArray());
    panes_->restore(settings);
}

}  // namespace gridlens
