// Whole programs.
#include <QDialog>
#include <QDropEvent>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTableView>

#include "app/lessons/course.h"
#include "app/system/files.h"
#include "tests/support/test_data.h"
#include "tests/system/scratch_folder.h"
#include "tests/window/fixture.h"
#include "ui/timing/timing_panel.h"
#include "ui/workspace/program_session.h"

namespace gridlens {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

/// One folder for all the tests, so that they share one build.
const ScratchFolder& folder() {
    static const ScratchFolder scratch;
    return scratch;
}

class WholeProgram : public Window {
protected:
    WholeProgram() {
        QObject::connect(&document().draft(), &Draft::lineWanted, &window,
                         [this](int line) { shownLine = line; });
    }

    void drop(const std::vector<std::string>& names) {
        QList<QUrl> urls;
        for (const auto& name : names)
            urls << QUrl::fromLocalFile(QString::fromStdString(folder() / name));
        QMimeData dragged;
        dragged.setUrls(urls);
        QDragEnterEvent enter({200, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent release({200, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window.windowHandle(), &enter);
        QCoreApplication::sendEvent(window.windowHandle(), &release);
        waitFor([this] { return the<QWidget>("programPanel")->isVisible(); });
    }

    void dropAdd() {
        saveAtomically(folder() / "add.cu",
                       readText(GRIDLENS_SOURCE_DIR "/tests/data/add_program.cu"));
        drop({"add.cu"});
    }

    void start(const QString& arguments = {}) {
        type("programArguments", arguments);
        click("runProgram");
    }

    void finish() {
        waitFor([this] {
            return window.workspace().program().run().phase() == ProgramRun::Phase::Idle &&
                   !window.workspace().program().isLoading();
        });
        settle();
    }

    void run(const QString& arguments = {}) {
        start(arguments);
        finish();
    }

    QTableView& timeline() { return *the<QTableView>("timeline"); }
    std::string step(int row, int column) {
        return timeline().model()->index(row, column).data().toString().toStdString();
    }
    void clickStep(int row) {
        const QModelIndex index = timeline().model()->index(row, 1);
        timeline().scrollTo(index);
        QTest::mouseClick(timeline().viewport(), Qt::LeftButton, {},
                          timeline().visualRect(index).center());
        finish();
    }

    std::string output() {
        return the<QPlainTextEdit>("programOutput")->toPlainText().toStdString();
    }
    /// The first that has those words, which is then clicked.
    std::string clickFinding(const QString& words) {
        auto* list = the<QListWidget>("programFindings");
        const auto found = list->findItems(words, Qt::MatchContains);
        if (found.isEmpty()) return "none, but: " + list->item(0)->text().toStdString();
        list->scrollToItem(found.front());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(found.front()).center());
        finish();
        return found.front()->text().toStdString();
    }

    std::vector<int> markedLines() {
        std::vector<int> lines;
        for (const Draft::Mark& mark : document().draft().marks()) lines.push_back(mark.line);
        return lines;
    }

    int shownLine = 0;
};

TEST_F(WholeProgram, StreamsAreDrawnAlongTheChosenGpusTime) {
    const auto& steps = (*std::ranges::find(course(), "streams", &Lesson::id))->steps;
    saveAtomically(folder() / "chunks.cu", steps.at(1).scene.launch.source.value());
    drop({"chunks.cu"});
    run();
    QWidget* chart = the<QWidget>("streamTimeline");
    const std::string onH100 = chart->accessibleDescription().toStdString();
    EXPECT_THAT(onH100, HasSubstr("overlap saves"));
    // The last stream's copy back ends at the right edge.
    QTest::mouseClick(chart, Qt::LeftButton, {}, {chart->width() - 12, chart->height() - 14});
    finish();
    EXPECT_EQ(step(timeline().currentIndex().row(), 1), "cudaMemcpyAsync");
    EXPECT_THAT(step(timeline().currentIndex().row(), 2), HasSubstr("to h, from byte 3145728"));
    EXPECT_TRUE(hasRoomForAll());
    photograph("program-streams");
    const QImage whole = chart->grab().toImage();
    QTest::keyClick(chart, Qt::Key_Plus);
    EXPECT_NE(chart->grab().toImage(), whole);
    QTest::keyClick(chart, Qt::Key_Home);
    EXPECT_EQ(chart->grab().toImage(), whole);

    window.workspace().device().chooseById("t4");
    EXPECT_THAT(textOf("programNotice"), HasSubstr("Run it again for the T4."));
    run();
    EXPECT_THAT(textOf("programNotice"), HasSubstr("estimates for the T4"));
    EXPECT_NE(chart->accessibleDescription().toStdString(), onH100);
}

TEST_F(WholeProgram, RunsOnlyWhenToldAndShowsEachStep) {
    std::filesystem::remove(folder() / "it-ran");
    dropAdd();
    settle();
    photograph("program-opened");
    EXPECT_FALSE(std::filesystem::exists(folder() / "it-ran"));
    EXPECT_EQ(textOf("programStatus"), "Not run yet.");

    QTest::keyClick(&window, Qt::Key_F5);
    EXPECT_TRUE(the<QWidget>("programProgress")->isVisible());
    finish();
    EXPECT_TRUE(std::filesystem::exists(folder() / "it-ran"));
    EXPECT_EQ(output(), "c[21] = 128\n");
    EXPECT_THAT(textOf("programNotice"), HasSubstr("estimates for the H100"));
    EXPECT_THAT(clickFinding("No mistake"), HasSubstr("cannot check whether the arithmetic"));
    ASSERT_EQ(timeline().model()->rowCount(), 10);
    EXPECT_EQ(step(3, 2), "Copies 192 bytes from a to d_a.");
    EXPECT_EQ(step(5, 1), "add<<<2×3, 4×2>>>");
    EXPECT_EQ(step(5, 2), "Launch 1 reads d_a, d_b and writes d_c.");
    clickStep(3);
    EXPECT_EQ(shownLine, 35);
    EXPECT_TRUE(hasRoomForAll());
    photograph("program-timeline");

    click("closeProgram");
    EXPECT_TRUE(map().isVisible() && the<QWidget>("kernel")->isVisible());
    EXPECT_FALSE(window.workspace().program().isActive());
}

TEST_F(WholeProgram, ALaunchOpensOnItsOwnDataAndCanBeReshapedAndTakenOver) {
    dropAdd();
    run();
    clickStep(5);
    EXPECT_TRUE(map().isVisible());
    EXPECT_EQ(shownLine, 6);
    EXPECT_EQ(prepared().matrices().at(2).shape, (Dim3{8, 6}));
    goTo("5,2");
    EXPECT_THAT(inspector(),
                AllOf(HasSubstr("reads A[21] = 121"), HasSubstr("writes C[21] = 128")));
    EXPECT_FALSE(the<QWidget>("blockX")->isVisible());
    QTabBar* tabs = the<QTabWidget>("views")->tabBar();
    EXPECT_TRUE(tabs->rect().contains(tabs->tabRect(2))) << "the way back is in sight";
    photograph("program-launch");

    click("shapes");
    auto* dialog = the<QDialog>("shapesDialog");
    the<QComboBox>("shape-C")->setCurrentText("5x5");
    EXPECT_THAT(textOf("shapeRefusal"), HasSubstr("48"));
    the<QComboBox>("shape-C")->setCurrentText("16x3");
    photograph("program-shapes", dialog);
    dialog->close();
    window.activateWindow();
    settle();
    EXPECT_EQ(prepared().matrices().at(2).shape, (Dim3{16, 3}));

    click("takeOver");
    type("blockX", "8x1");
    settle();
    EXPECT_EQ(prepared().launch().grid, (Dim3{1, 6}));
    goTo("[21]");
    EXPECT_THAT(inspector(), AllOf(HasSubstr("thread (5,0)"), HasSubstr("writes C[21] = 128")));
    EXPECT_TRUE(hasRoomForAll());
    photograph("program-taken-over");
    openTab("views", 1);
    settle();
    EXPECT_TRUE(the<QWidget>("timingMeasure")->isEnabled());
    waitFor([this] { return document().runner().machine().has_value(); });
    if (document().runner().gpu() != nullptr) {
        click("timingMeasure");
        auto* timing = the<TimingPanel>("timingPanel");
        waitFor([timing] { return !timing->isMeasuring(); });
        EXPECT_FALSE(timing->results().points.empty());
    }
    photograph("program-timing");
}

TEST_F(WholeProgram, FindingsAndACrashAreOnTheirLinesAndEarlierLaunchesAreKept) {
    dropAdd();
    run("faults");
    EXPECT_THAT(clickFinding("4096"), StartsWith("Error, line 42"));
    EXPECT_EQ(shownLine, 42);
    EXPECT_EQ(timeline().currentIndex().row(), 6);
    EXPECT_THAT(markedLines(), testing::IsSupersetOf({42, 43}));
    photograph("program-findings");
    clickStep(6);
    EXPECT_THAT(problem(), HasSubstr("4096 threads"));
    openTab("views", 2);
    clickStep(7);
    EXPECT_THAT(the<QListWidget>("findings")->item(0)->text().toStdString(),
                HasSubstr("A is given a host pointer"));

    run("crash");
    EXPECT_THAT(textOf("programStatus"), HasSubstr("crash"));
    EXPECT_THAT(markedLines(), testing::Contains(45));
    EXPECT_EQ(shownLine, 45);
    photograph("program-crash");
    EXPECT_THAT(clickFinding("d_c"), StartsWith("Error, line 45"));
    clickStep(5);
    goTo("5,2");
    EXPECT_THAT(inspector(), HasSubstr("writes C[21] = 128"));

    document().draft().edit("// A new line.\n" + document().draft().text());
    EXPECT_THAT(textOf("programNews"), HasSubstr("before your edit"));
    EXPECT_THAT(markedLines(), ElementsAre());
}

TEST_F(WholeProgram, EachOfThousandsOfLaunchesHasItsOwnData) {
    dropAdd();
    run("loop");
    EXPECT_THAT(textOf("programStatus"), HasSubstr("3001 launches"));
    timeline().scrollToBottom();
    photograph("program-loop");
    clickStep(5 + 2000);
    the<QSpinBox>("launchNumber")->stepUp();
    finish();
    goTo("[21]");
    EXPECT_THAT(inspector(), HasSubstr("[21] = " + std::to_string(128 + 7 * 2001)));
}

TEST_F(WholeProgram, ReadsWhatIsTypedAndCanBeStoppedInAFlood) {
    dropAdd();
    start("ask");
    waitFor([this] { return output().ends_with("Which cell? "); });
    type("programInput", "3\r");
    waitFor([this] { return output().ends_with("3\n110\nWhich cell? "); });
    waitFor([this] { return textOf("programNews") == "Running…"; });
    photograph("program-asking");
    click("endInput");
    waitFor([this] { return std::ssize(output()) >= ProgramOutput::headBytes; });
    click("runProgram");
    finish();
    EXPECT_THAT(textOf("programStatus"), HasSubstr("stopped"));
    EXPECT_LT(std::ssize(output()), 2 * ProgramOutput::headBytes);
    EXPECT_EQ(timeline().model()->rowCount(), 7);
}

TEST_F(WholeProgram, SeveralFilesAreBuiltWithTheirOptionsAndEachLineOpensItsFile) {
    std::filesystem::create_directory(folder() / "my headers");
    saveAtomically(folder() / "my headers/fill.h", "void fill(int* cells, int value);\n");
    saveAtomically(folder() / "main.cpp",
                   "#include <stdio.h>\n#include \"fill.h\"\nint main() {\n    int* cells;\n"
                   "    int value = 0;\n    scanf(\"%d\", &value);\n"
                   "    cudaMallocManaged(&cells, 16);\n    fill(cells, value);\n"
                   "    printf(\"%d\", cells[3]);\n}\n");
    saveAtomically(
        folder() / "fill.cu",
        "__global__ void each(int* C, int value) {\n    C[threadIdx.x] = FACTOR * value;\n}\n"
        "void fill(int* cells, int value) {\n    each<<<1, 4>>>(cells, value);\n"
        "    cudaDeviceSynchronize();\n}\n");
    drop({"fill.cu", "main.cpp"});
    const auto setOptions = [this](const QString& defines, const QString& libraries = {}) {
        click("programOptions");
        the<QPlainTextEdit>("includeFolders")->setPlainText("my headers");
        the<QPlainTextEdit>("presetInput")->setPlainText("7");
        the<QLineEdit>("defines")->setText(defines);
        the<QLineEdit>("libraries")->setText(libraries);
        auto* dialog = the<QDialog>("programOptionsDialog");
        photograph("program-options", dialog);
        dialog->accept();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window.activateWindow();
        waitFor([this] { return window.isActiveWindow(); });
    };
    setOptions({});
    run();
    EXPECT_THAT(clickFinding("FACTOR"), StartsWith("Error in fill.cu, line 2"));
    EXPECT_EQ(document().draft().title(), "fill.cu");
    EXPECT_THAT(markedLines(), ElementsAre(2));
    photograph("program-build-error");

    setOptions("-DFACTOR=6", "-L 'my headers' -lm -l cublas no-such-library");
    run();
    EXPECT_THAT(clickFinding("no-such-library"), HasSubstr("was not found"));

    setOptions("-DFACTOR=6", "-lm");
    run();
    EXPECT_EQ(output(), "42");
    clickStep(0);
    EXPECT_EQ(std::pair(document().draft().title(), shownLine), std::pair(QString("main.cpp"), 7));
    clickStep(1);
    EXPECT_EQ(document().draft().title(), "fill.cu");
    goTo("[3]");
    EXPECT_THAT(inspector(), HasSubstr("writes C[3] = 42"));
}

TEST(ProgramOutput, KeepsTheStartAndTheEndAndWholeCharacters) {
    ProgramOutput output;
    output.add(Stream::Output, "\xe4\xb8");
    output.add(Stream::Output, "\xad");
    EXPECT_EQ(output.take(false).at(0).text, "中");
    for (int i = 0; i < 3; ++i)
        output.add(Stream::Output, std::string(ProgramOutput::headBytes, 'x'));
    output.add(Stream::Output, "the end");
    const auto pieces = output.take(true);
    ASSERT_EQ(pieces.size(), 3U);
    EXPECT_EQ(pieces[0].text.size(), ProgramOutput::headBytes);
    EXPECT_TRUE(pieces[1].text.contains("left out"));
    EXPECT_TRUE(pieces[2].text.endsWith("the end"));
}

}  // namespace
}  // namespace gridlens
