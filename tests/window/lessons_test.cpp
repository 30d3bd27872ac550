// The course, the lecture and a teacher's lesson, in the window.
#include <QMenu>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QStandardPaths>

#include "app/lessons/course.h"
#include "app/system/files.h"
#include "tests/window/fixture.h"
#include "ui/editor/source_view.h"
#include "ui/workspace/lesson_session.h"
#include "ui/workspace/program_session.h"

namespace gridlens {
namespace {

using testing::StartsWith;

class Lessons : public Window {
protected:
    ~Lessons() override { std::filesystem::remove(recordPath()); }

    static std::string recordPath() {
        return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString() +
               "/gridlens/course.toml";
    }

    LessonSession& session() { return window.workspace().lessons(); }

    void calm() {
        for (int round = 0; round < 2; ++round) {
            settle(false);
            waitFor([this] { return !session().isBusy(); });
        }
        settle(false);
    }

    std::string read(const char* label) {
        calm();
        QTextDocument words;
        words.setHtml(the<QLabel>(label)->text());
        return the<QLabel>(label)->isVisible() ? words.toPlainText().toStdString() : "";
    }

    void command(const char* name) {
        the<QAction>(name)->trigger();
        calm();
    }

    QAction& entry(const char* name) {
        Q_EMIT the<QMenu>("lessons")->aboutToShow();
        return *the<QAction>(name);
    }

    void open(const char* lesson, const char* step) {
        entry(lesson).trigger();
        const auto& steps = session().lesson()->steps;
        const auto wanted = std::ranges::find(steps, step, &LessonStep::id);
        session().open(session().lesson(), static_cast<int>(wanted - steps.begin()));
        calm();
    }

    void press(Qt::Key key) {
        QTest::keyClick(window.focusWidget(), key);
        calm();
    }

    /// With a clicker: each step's question, and then its answer.
    void walk(const QString& prefix) {
        for (bool last = false; !last; command("nextStep")) {
            const QString name =
                prefix + QString::fromStdString(session().lesson()->id) +
                QStringLiteral("-%1").arg(session().stepNumber() + 1, 2, 10, QChar(u'0'));
            SCOPED_TRACE(name.toStdString());
            last = session().isAtEnd();
            EXPECT_NE(read("lessonQuestion"), "");
            EXPECT_EQ(read("lessonReply"), "");
            look(name + "a");
            command("nextStep");
            EXPECT_THAT(read("lessonReply"),
                        testing::AnyOf(StartsWith("Answer: "), StartsWith("Like this.")));
            EXPECT_EQ(problem(), "");
            look(name + "b");
        }
    }

    void look(const QString& name) {
        photograph(name);
        EXPECT_TRUE(hasRoomForAll());
        EXPECT_EQ(the<QScrollArea>("lessonBody")->verticalScrollBar()->maximum(), 0);
        EXPECT_LT(the<QWidget>("lesson")->width(), the<QWidget>("views")->width());
    }
};

TEST_F(Lessons, TheWholeCourseFitsTheWindow) {
    EXPECT_FALSE(the<QAction>("nextStep")->isEnabled());
    command("continueCourse");
    walk("course-");
    EXPECT_EQ(session().lesson(), course().back());
    EXPECT_TRUE(hasRoomForAll());
    EXPECT_EQ(session().record().stepsDone(*course().front()), 0)
        << "Being shown is not answering.";
    click("lessonNext");
    EXPECT_FALSE(the<QWidget>("lesson")->isVisible());
    EXPECT_FALSE(the<QAction>("previousStep")->isEnabled());
    EXPECT_THAT(the<QMessageBox>("courseSummary")->text().toStdString(),
                StartsWith("You have done 0 of"));
}

TEST_F(Lessons, TheKeysAloneAnswerAndGoOn) {
    command("continueCourse");
    press(Qt::Key_Return);
    EXPECT_THAT(read("lessonReply"), StartsWith("✗ Not yet. The host runs the launch line"));
    photograph("lesson-wrong");
    press(Qt::Key_Tab);
    press(Qt::Key_Return);
    EXPECT_THAT(read("lessonReply"), StartsWith("✓ Right: The device"));
    press(Qt::Key_Return);
    press(Qt::Key_7);
    press(Qt::Key_Return);
    EXPECT_THAT(read("lessonReply"), HasSubstr("That is the sum."));
    QTest::keyClicks(window.focusWidget(), "12\r");
    EXPECT_THAT(read("lessonReply"), StartsWith("✓ Right: 12"));
    EXPECT_EQ(document().launch()->threads(), 12);
    EXPECT_TRUE(entry("lesson-first-kernel").text().endsWith("2/5"));

    press(Qt::Key_Return);
    Driver later;
    later.the<QAction>("continueCourse")->trigger();
    EXPECT_EQ(later.window.workspace().lessons().step().id, "who-am-i");
}

TEST_F(Lessons, ACellIsAnsweredOnTheMap) {
    open("lesson-global-index", "two-axes");
    EXPECT_EQ(document().answerMask(), AnswerMask::All);
    for (const auto& [spot, reply] :
         {std::pair{Spot{2, 5}, "✗ Not yet. Across"}, {Spot{5, 2}, "✓ Right: A (5,2)"}}) {
        QTest::mouseClick(&map(), Qt::LeftButton, {}, pointOf(0, spot));
        calm();
        photograph(QStringLiteral("lesson-clicked-%1").arg(spot.column));
        click("lessonCheck");
        EXPECT_THAT(read("lessonReply"), StartsWith(reply));
    }
    EXPECT_THAT(inspector(), HasSubstr("idx = 2*8 + 5 = 21"));
}

TEST_F(Lessons, AStateIsSeenAsSoonAsItIsReached) {
    open("lesson-warps", "mend");
    click("lessonCheck");
    EXPECT_THAT(read("lessonReply"), StartsWith("✗ Not yet. A sector holds 8 floats"));
    type("blockX", "8x8");
    settle();
    EXPECT_THAT(read("lessonReply"), HasSubstr("8×8 loads 256 sectors"));

    open("lesson-functions", "helper");
    click("lessonCheck");
    EXPECT_THAT(read("lessonReply"), AllOf(StartsWith("✗"), HasSubstr("Put __device__")));
    document().draft().edit("__host__ __device__ " + document().draft().text());
    settle();
    EXPECT_THAT(read("lessonReply"), StartsWith("✓ Done."));
    EXPECT_FALSE(document().draft().isUnsaved());
}

TEST_F(Lessons, TheLectureFitsAProjector) {
    command("lecture");
    EXPECT_TRUE(window.isFullScreen());
    takeProjectorSize();
    walk("");
    EXPECT_EQ(textOf("lessonPlace"), "Minute 48 of 50");
    command("previousStep");
    EXPECT_EQ(session().step().title, "Count the copies");
    the<QWidget>("code")->setFocus();
    press(Qt::Key_PageUp);
    EXPECT_EQ(session().step().title, "A row times a column");
}

TEST_F(Lessons, ASlideShowsWhatItsStepSpeaksOfAndThenTheColumnsComeBack) {
    const auto place = [this](const char* name) {
        const QWidget* widget = the<QWidget>(name);
        return widget->isVisible() ? QRect(widget->mapTo(&window, QPoint()), widget->size())
                                   : QRect();
    };
    open("lesson-warps", "sectors");
    const QRect usualMap = place("map");
    command("present");
    takeProjectorSize();
    calm();
    EXPECT_GT(place("source").top(), place("map").bottom());
    EXPECT_GT(place("source").width(), 1280 * 0.6);
    EXPECT_LT(place("inspector").right(), place("map").left());
    EXPECT_TRUE(place("dock").isNull());
    command("nextStep");
    EXPECT_GT(place("dock").top(), place("map").bottom());
    EXPECT_TRUE(place("source").isNull());

    open("lesson-timing", "warm-up");
    command("present");
    window.resize(1280, 720);
    open("lesson-warps", "sectors");
    EXPECT_EQ(place("map"), usualMap);
    EXPECT_LT(place("source").right(), place("map").left());
}

TEST_F(Lessons, TheFirstScreenLeadsToTheCourse) {
    EXPECT_THAT(the<QAbstractButton>("invitation")->text().toStdString(),
                StartsWith("New to CUDA?"));
    click("invitation");
    EXPECT_THAT(read("lessonText"), StartsWith("A CUDA program runs"));
    EXPECT_FALSE(the<QWidget>("invitation")->isVisible());
    Driver later;
    EXPECT_EQ(later.the<QAbstractButton>("invitation")->text(), "Continue the course");
}

TEST_F(Lessons, AListingKeepsItsIndentAndFitBringsBackEveryMatrix) {
    open("lesson-functions", "marks");
    EXPECT_THAT(textOf("lessonCode"), StartsWith("            runs on"));
    open("lesson-layouts", "one-d");
    EXPECT_TRUE(map().mapLayout().enlarged());
    command("fit");
    EXPECT_FALSE(map().mapLayout().enlarged());
}

TEST_F(Lessons, TypingKeepsTheLineThatAStepPointsAt) {
    open("lesson-functions", "helper");
    settle();
    EXPECT_TRUE(document().hasNoPicture());
    EXPECT_EQ(inspector(), "");
    EXPECT_EQ(the<SourceView>("source")->shownLine(), 1);
    QTest::keyClicks(the<QWidget>("code"), "__device__ ");
    settle();
    EXPECT_THAT(read("lessonReply"), StartsWith("✓ Done."));

    EXPECT_FALSE(the<QWidget>("parameters")->isVisible());
}

TEST_F(Lessons, OnlyAWholeGuardWillDoAndTheKeysThenLeaveTheEditor) {
    open("lesson-guards", "write-it");
    settle();
    auto* code = the<QWidget>("code");
    code->setFocus();
    QTest::keyClicks(code, "if (ix < nx) ");
    settle();
    EXPECT_EQ(read("lessonReply"), "");
    QTest::keyClicks(code, "if (iy < ny) ");
    settle();
    EXPECT_THAT(read("lessonReply"), StartsWith("✓ Done."));
    const std::string mended = document().draft().text();
    QTest::keyClick(code, Qt::Key_E, Qt::AltModifier);
    QTest::keyClick(code, Qt::Key_L, Qt::ControlModifier);
    EXPECT_EQ(document().draft().text(), mended);
    EXPECT_NE(window.focusWidget(), code);

    code->setFocus();
    session().next();
    calm();
    EXPECT_EQ(window.focusWidget()->objectName(), "lessonAnswer");
}

TEST_F(Lessons, AReplyFollowsALaunchThatIsStillBeingTyped) {
    open("lesson-launches-and-errors", "refused");
    type("blockX", "1");
    settle();
    EXPECT_THAT(read("lessonReply"), HasSubstr("1×64 is 64 threads"));
    type("blockX", "16x16");
    settle();
    EXPECT_THAT(read("lessonReply"), HasSubstr("16×16 is 256 threads"));
}

TEST_F(Lessons, AStepChoosesItsGpuAndLeavesRoomToCompare) {
    open("lesson-knowing-your-gpu", "fill");
    EXPECT_EQ(the<QComboBox>("device")->currentText(), "RTX 3090");
    EXPECT_EQ(window.panels().sceneOnShow().view.gpu, "rtx3090");
    open("lesson-warps", "sectors");
    EXPECT_EQ(window.panels().sceneOnShow().view.gpu, "");
    command("compare");
    EXPECT_TRUE(hasRoomForAll());
    photograph("lesson-comparing");
    command("present");
    takeProjectorSize();
    EXPECT_TRUE(hasRoomForAll());
    photograph("slide-comparing");
}

TEST_F(Lessons, AProgramsRunShowsItsWaitAndStaysForAStepOnTheSameProgram) {
    const auto run = [this] {
        click("runProgram");
        waitFor([this] {
            return window.workspace().program().run().phase() == ProgramRun::Phase::Idle;
        });
        return window.workspace().program().run().trace();
    };
    open("lesson-launches-and-errors", "synchronize");
    EXPECT_EQ(run()->steps.back().call, "cudaDeviceSynchronize");
    photograph("lesson-wait");
    open("lesson-life-of-a-program", "five-stages");
    const TracePtr trace = run();
    session().next();
    EXPECT_EQ(window.workspace().program().run().trace(), trace);
}

TEST_F(Lessons, NoTwoControlsShareAnAltKey) {
    for (const auto& [lesson, step] :
         {std::pair{"lesson-warps", "sectors"}, {"lesson-timing", "warm-up"}}) {
        open(lesson, step);
        QStringList texts;
        for (const QAction* menu : window.menuBar()->actions()) texts << menu->text();
        for (int at = 0; at < 3; ++at) texts << the<QTabWidget>("views")->tabText(at);
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            if (widget->isVisible() && (label == nullptr || label->buddy() != nullptr))
                texts << widget->property("text").toString();
        }
        QSet<QKeySequence> keys;
        for (const QString& text : texts) {
            const auto key = QKeySequence::mnemonic(text);
            EXPECT_TRUE(key.isEmpty() || !keys.contains(key)) << text.toStdString();
            keys << key;
        }
    }
}

TEST_F(Lessons, ATeachersFileOpensAndItsTextStaysText) {
    window.workspace().open(GRIDLENS_SOURCE_DIR "/tests/lessons/lesson_format_1.toml");
    waitFor([this] { return session().lesson() != nullptr; });
    EXPECT_EQ(read("lessonText"), "72 threads on the left, and 12 on the right. <i>{ braces }</i>");
    photograph("lesson-compared");
    for (int step = 0; step < 3; ++step) click("lessonNext");
    EXPECT_THAT(read("lessonNote"), StartsWith("Times recorded on NVIDIA H200"));
}

TEST_F(Lessons, ANewerRecordIsLeftAlone) {
    std::filesystem::create_directories(std::filesystem::path(recordPath()).parent_path());
    saveAtomically(recordPath(), "format = 2\n");
    std::string description;
    QObject::connect(&session(), &LessonSession::recordFailed,
                     [&description](const Message& reason) {
                         description = std::get<Message>(reason.arguments.at(2).value).id;
                     });
    command("continueCourse");
    click("lessonChoice1");
    EXPECT_THAT(read("lessonReply"), StartsWith("✓"));
    EXPECT_EQ(description, "toml.newer");
    EXPECT_EQ(readFile(recordPath()), "format = 2\n");
}

}  // namespace
}  // namespace gridlens
