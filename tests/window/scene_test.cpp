#include <QMenu>
#include <QSplitter>

#include "app/scenes/saved_scene.h"
#include "app/system/files.h"
#include "tests/system/scratch_folder.h"
#include "tests/window/fixture.h"

namespace gridlens {
namespace {

class Scenes : public Window {
protected:
    void open(const std::string& file, const char* kernel) {
        window.workspace().open(QString::fromStdString(file));
        waitFor([&] { return document().scene().kernel->id == kernel; });
        settle();
    }

    const ScratchFolder scratch;
    const std::string path = scratch / "第 1 课.toml";
};

TEST_F(Scenes, Format1IsShownWholeAndSavedTheSame) {
    const std::string sample = GRIDLENS_SOURCE_DIR "/tests/scenes/scene_format_1.toml";
    open(sample, "add-2d-edited");
    EXPECT_EQ(problem(), "");
    EXPECT_EQ(document().selection().inspection().focus.cell.value().index, ElementIndex{2040});
    EXPECT_EQ(window.workspace().comparedDocument()->launch().value().size, (Dim3{100, 60}));
    photograph("scene");

    SavedScene expected = loadScene(sample);
    expected.launch.name.clear();  // Its source has only the one kernel.
    expected.compared.value().scene.size = Dim3{100, 60};
    EXPECT_EQ(gridlens::textOf(window.panels().sceneOnShow()), gridlens::textOf(expected));
}

TEST_F(Scenes, WhatWasOnShowComesBackInAnotherWindow) {
    launch("matmul", "200x120", "8x8");
    QTest::keyClicks(the<QWidget>("code"), "// Mine ");
    settle();
    goTo("B 150,30");
    choose("colour", "cost");
    window.fileMenu().saveScene(QString::fromStdString(path));
    EXPECT_FALSE(document().draft().isUnsaved());

    Driver other;
    auto* recent = other.the<QMenu>("recent");
    Q_EMIT recent->aboutToShow();
    recent->actions().front()->trigger();
    waitFor([&] { return other.document().scene().kernel->id == "matmul-edited"; });
    other.settle();
    EXPECT_EQ(other.document().draft().text(), document().draft().text());
    EXPECT_EQ(other.inspector(), inspector());
    EXPECT_EQ(other.map().grab().toImage(), map().grab().toImage());
}

TEST_F(Scenes, ADamagedOneIsNamedWithItsLineAndChangesNothing) {
    const std::string damaged = "format = 1\nkernel = \"add-2d\"\nblock = \"4y2\"\n";
    saveAtomically(path, damaged);
    window.workspace().open(QString::fromStdString(path));
    waitFor([this] { return !problem().empty(); });
    EXPECT_THAT(problem(), AllOf(HasSubstr("课.toml, line 3"), HasSubstr("4y2")));
    EXPECT_EQ(document().scene().kernel->id, "thread-index");
    EXPECT_EQ(readFile(path), damaged);
}

TEST_F(Scenes, TheWindowsLayoutComesBack) {
    window.resize(790, 590);
    const QSize size = window.size();
    auto* columns = the<QSplitter>("columns");
    columns->setSizes({0, size.width(), 0});
    Q_EMIT columns->splitterMoved(0, 1);
    window.close();
    Driver other;
    other.window.restoreLayout();
    EXPECT_EQ(other.window.height(), size.height());
    EXPECT_EQ(other.the<QSplitter>("columns")->sizes().front(), 0);
}

}  // namespace
}  // namespace gridlens
