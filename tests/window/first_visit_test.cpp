// A learner's first visit, and the ways that it can go wrong.
#include <QFileInfo>
#include <QListWidget>
#include <QPushButton>

#include "app/system/files.h"
#include "tests/system/scratch_folder.h"
#include "tests/window/fixture.h"
#include "ui/editor/source_view.h"
#include "ui/timing/timing_panel.h"

namespace gridlens {
namespace {

std::vector<std::string> litLines(const QListView& view) {
    std::vector<std::string> lit;
    for (int row = 0; row < view.model()->rowCount(); ++row) {
        const QModelIndex line = view.model()->index(row, 0);
        if (line.data(Qt::BackgroundRole).isValid())
            lit.push_back(line.data().toString().toStdString());
    }
    return lit;
}

std::vector<std::int64_t> cellsTouched(const Inspection& inspection, int matrix) {
    std::vector<std::int64_t> cells;
    for (const ThreadAccess& access : inspection.trace->accesses) {
        if (access.cell.matrix == matrix)
            cells.push_back(static_cast<std::int64_t>(access.cell.index));
    }
    return cells;
}

TEST_F(Window, ANarrowWindowKeepsItsTabs) {
    window.resize(1024, 600);
    settle();
    EXPECT_TRUE(hasRoomForAll());
    for (const char* name : {"views", "dock"}) {
        const QTabBar* bar = the<QTabWidget>(name)->tabBar();
        EXPECT_GE(bar->width(), bar->sizeHint().width()) << name;
    }
}

TEST_F(Window, HoveringACellExplainsItsThread) {
    EXPECT_EQ(window.size(), QSize(1280, 720));
    hover(&map(), pointOf(0, {5, 2}));
    EXPECT_THAT(
        inspector(),
        AllOf(HasSubstr("thread (1,0)"), HasSubstr("block (1,1)"), HasSubstr("ix = 1 + 1*4 = 5"),
              HasSubstr("iy = 0 + 1*2 = 2"), HasSubstr("idx = 2*8 + 5 = 21"),
              HasSubstr("Thread number in the grid\n25"), HasSubstr("Cell index in memory\n21")));
    EXPECT_THAT(litLines(*the<QListView>("output")),
                testing::ElementsAre(
                    "thread_id (1,0) block_id (1,1) coordinate(5,2) global index 21 ival 21"));
    EXPECT_EQ(the<SourceView>("source")->values().at(6), "5");
    photograph("1-hover");
}

TEST_F(Window, SpareThreadsHangOverTheEdge) {
    type("blockX", "3x3");
    settle();
    EXPECT_EQ(the<QLineEdit>("gridX")->text() + the<QLineEdit>("gridY")->text(), "32");
    hover(&map(), pointOf(0, {8, 4}));
    EXPECT_THAT(inspector(),
                AllOf(HasSubstr("thread (2,1)"), HasSubstr("block (2,1)"),
                      HasSubstr("ix = 2 + 2*3 = 8"), HasSubstr("false"), HasSubstr("idle")));
    photograph("2-overhang");
}

TEST_F(Window, AThreadOrAPrintedLineLeadsToItsCell) {
    hover(&map(), pointOfThread(25));
    EXPECT_THAT(inspector(), HasSubstr("cell (5,2) of A"));
    auto* output = the<QListView>("output");
    output->scrollToTop();
    hover(output->viewport(), output->visualRect(output->model()->index(5, 0)).center());
    EXPECT_THAT(inspector(), HasSubstr("cell (1,1) of A"));
}

TEST_F(Window, APinnedCellOutlastsThePointerAndAChangeOfBlock) {
    QTest::mouseClick(&map(), Qt::LeftButton, {}, pointOf(0, {5, 2}));
    hover(&map(), {2, 2});
    EXPECT_THAT(inspector(), AllOf(HasSubstr("thread (1,0)"), HasSubstr("Pinned")));
    type("blockX", "3x3");
    settle();
    EXPECT_THAT(inspector(), HasSubstr("ix = 2 + 1*3 = 5"));
    QTest::keyClick(&map(), Qt::Key_Down);
    settle();
    EXPECT_THAT(inspector(), HasSubstr("cell (5,3) of A"));
    QTest::keyClick(&map(), Qt::Key_Escape);
    EXPECT_THAT(inspector(), HasSubstr("Point at a cell"));
}

TEST_F(Window, SelectionRunsBothWays) {
    const Inspection& inspection = document().selection().inspection();
    const auto hoverIn = [this](const char* kernel, Spot spot) {
        choose("kernel", kernel);
        settle();
        hover(&map(), pointOf(2, spot));
    };
    hoverIn("add-1d", {5, 2});
    EXPECT_THAT(cellsTouched(inspection, 2), testing::ElementsAre(5, 13, 21, 29, 37, 45));
    EXPECT_THAT(inspector(), HasSubstr("idx = 2*8 + 5 = 21"));
    hoverIn("add-float4", {5, 3});
    EXPECT_THAT(cellsTouched(inspection, 2), testing::ElementsAre(28, 29, 30, 31));
    hoverIn("matmul", {5, 2});
    EXPECT_THAT(cellsTouched(inspection, 0), testing::ElementsAre(16, 17, 18, 19, 20, 21, 22, 23));
    EXPECT_THAT(cellsTouched(inspection, 1), testing::ElementsAre(5, 13, 21, 29, 37, 45, 53, 61));
    hover(&map(), pointOf(0, {5, 2}));
    EXPECT_THAT(inspector(), HasSubstr("8 threads touch cell (5,2) of A"));
}

TEST_F(Window, RunsVerifiesTimesAndSaves) {
    waitFor([this] { return document().runner().machine().has_value(); });
    const bool hasGpu = document().runner().gpu() != nullptr;
    choose("kernel", "add-2d");
    settle();
    EXPECT_EQ(textOf("verdict").find("no usable NVIDIA GPU") == std::string::npos, hasGpu);
    click("run");
    settle();
    EXPECT_THAT(textOf("verdict"),
                AllOf(HasSubstr(hasGpu ? "Ran on the GPU" : "Ran on the simulator"),
                      HasSubstr("matches the CPU")));
    photograph("3-run");

    openTab("views", 1);
    click("timingMeasure");
    auto* timing = window.findChild<TimingPanel*>();
    waitFor([timing] { return !timing->isMeasuring(); });
    photograph("4-timing");
    answering(QMessageBox::Cancel, [this] { EXPECT_FALSE(window.close()); });
    const ScratchFolder folder;
    for (const char* name : {"chart.png", "chart.pdf", "chart.csv"})
        EXPECT_TRUE(timing->save(QString::fromStdString(folder / name)));
    EXPECT_FALSE(QImage(QString::fromStdString(folder / "chart.png")).isNull());
    EXPECT_THAT(readTextFile(folder / "chart.csv"), AllOf(HasSubstr("8192"), HasSubstr("cpu")));
    const auto measuredOnGpu = testing::ContainsRegex("gpu-kernel[^\n]*,measured,");
    EXPECT_EQ(testing::Value(readTextFile(folder / "chart.csv"), measuredOnGpu), hasGpu);
    EXPECT_TRUE(window.close());
}

TEST_F(Window, BadNumbersAreExplainedAndNothingIsLost) {
    const std::tuple<const char*, const char*, const char*> cases[] = {
        {"sizeX", "0", "Size x: 0 is too small"},
        {"sizeY", "-6", "Size y: -6 is too small"},
        {"blockX", "four", "Block x: \"four\" is not made of whole numbers"},
        {"blockY", "", "Block y is empty"},
        {"sizeX", "99999999999999999999", "is too large"},
        {"sizeX", "2000000000", "an int index reaches only 2,147,483,647 cells"},
        {"blockX", "1024", "has 2048 threads, and CUDA allows at most 1024"},
        {"gridY", "70000", "70000 blocks in y, and CUDA allows at most 65535"},
    };
    for (const auto& [field, text, cause] : cases) {
        const QString good = the<QLineEdit>(field)->text();
        type(field, text);
        settle();
        EXPECT_THAT(problem(), HasSubstr(cause));
        EXPECT_FALSE(the<QPushButton>("run")->isEnabled());
        EXPECT_EQ(
            the<QListWidget>("findings")->findItems("Not checked", Qt::MatchStartsWith).size(), 1);
        photograph("problem");
        type(field, good);
        settle();
        EXPECT_EQ(problem(), "");
        EXPECT_EQ(prepared().launch().size, (Dim3{8, 6}));
    }
}

TEST_F(Window, ASizeBeyondMemoryIsDrawnButNotRun) {
    try {
        requireHostMemory(std::int64_t{46000} * 46000 * 16);
        GTEST_SKIP() << "This computer has memory for the largest matrices.";
    } catch (const Failure&) {
        launch("add-2d", "46000x46000", "16x16", false);
    }
    EXPECT_TRUE(map().content().accessMaps.at(0)->finished);
    click("run");
    settle(false);
    EXPECT_THAT(textOf("verdict"), HasSubstr("This size needs 31.5 GiB of memory"));
}

TEST_F(Window, ALongRunCanBeCancelled) {
    waitFor([this] { return document().runner().machine().has_value(); });
    the<QComboBox>("target")->setCurrentIndex(0);
    choose("kernel", "matmul");
    type("sizeX", "2048x2048");
    click("run");
    EXPECT_EQ(the<QPushButton>("run")->text(), "Cancel");
    EXPECT_TRUE(the<QWidget>("runProgress")->isVisible());
    click("run");
    EXPECT_EQ(the<QPushButton>("run")->text(), "Run");
    EXPECT_FALSE(document().runner().outcome());
}

TEST_F(Window, AShortGridIsAFinding) {
    launch("add-2d", "100x32", "16x16");
    type("gridX", "6");
    settle();
    auto* findings = the<QListWidget>("findings");
    EXPECT_TRUE(findings->isVisible());
    EXPECT_THAT(findings->item(0)->text().toStdString(),
                HasSubstr("Columns 96 to 99 of C are never written: 6 blocks of 16 cover 96 of 100 "
                          "columns. Round up: (nx + 15) / 16."));
    photograph("finding");
    QTest::mouseClick(findings->viewport(), Qt::LeftButton, {},
                      findings->visualItemRect(findings->item(0)).center());
    settle();
    EXPECT_THAT(inspector(),
                AllOf(HasSubstr("cell (96,0) of C"), HasSubstr("No thread touches this cell")));
}

}  // namespace
}  // namespace gridlens
