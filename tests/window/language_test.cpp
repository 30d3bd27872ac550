#include "ui/startup/language.h"

#include <QMenuBar>
#include <QMessageBox>
#include <QStandardPaths>

#include "app/lessons/course.h"
#include "app/mistakes/mistake.h"
#include "tests/system/scratch_folder.h"
#include "tests/window/fixture.h"
#include "ui/program/timeline_model.h"
#include "ui/timing/timing_panel.h"
#include "ui/window/menu.h"
#include "ui/window/view_menus.h"
#include "ui/workspace/mistake_session.h"
#include "ui/workspace/program_session.h"

namespace gridlens {
namespace {

/// All that the window says where it can be seen, and in its menus.
std::set<std::string> textsOf(QWidget& window) {
    std::set<std::string> texts;
    const auto add = [&texts](const QString& text) { texts.insert(text.toStdString()); };
    for (const QAction* action : window.findChildren<QAction*>()) {
        for (const QString& text : {action->text(), action->iconText(), action->toolTip()})
            add(text);
    }
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible()) continue;
        for (const char* name :
             {"text", "plainText", "toolTip", "placeholderText", "accessibleName", "suffix"})
            add(widget->property(name).toString());
        if (const auto* box = qobject_cast<QComboBox*>(widget)) {
            for (int at = 0; at < box->count(); ++at) add(box->itemText(at));
        }
        if (const auto* list = qobject_cast<QListView*>(widget)) {
            for (int at = 0; at < list->model()->rowCount(); ++at)
                add(list->model()->index(at, 0).data().toString());
        }
        if (const auto* steps = widget->findChild<TimelineModel*>({}, Qt::FindDirectChildrenOnly)) {
            for (const Lanes::Lane& lane : steps->lanes().all()) add(lane.details);
        }
        if (const auto* tabs = qobject_cast<QTabBar*>(widget)) {
            for (int at = 0; at < tabs->count(); ++at) add(tabs->tabText(at));
        }
    }
    return texts;
}

class Languages : public testing::Test {
protected:
    void TearDown() override {
        windowSettings().remove("language");
        useLanguage(Language::English);
    }

    static void pick(Driver& user, const char* language) {
        user.the<QAction>(language)->trigger();
        user.settle();
    }

    static std::string mistakeWith(const std::string& word) {
        const auto has = [&word](const Mistake& each) {
            return each.title.find(word) != std::string::npos;
        };
        return std::ranges::find_if(mistakes(), has)->title;
    }

    static void openMistake(Driver& user, const std::string& title) {
        user.window.workspace().mistakes().open(
            *std::ranges::find(mistakes(), title, &Mistake::title));
        user.settle();
    }

    static std::set<std::string> textsOfEveryTab(Driver& user, const QString& pictures) {
        Q_EMIT user.the<QMenu>("lessons")->aboutToShow();
        std::set<std::string> texts;
        for (const char* name : {"dock", "views"}) {
            const auto* tabs = user.the<QTabWidget>(name);
            for (int at = 0; at < tabs->count(); ++at) {
                if (!tabs->isTabVisible(at)) continue;
                user.openTab(name, at);
                Driver::waitFor([&user] { return !user.window.workspace().program().isLoading(); });
                user.settle();
                user.photograph(QStringLiteral("%1-%2-%3").arg(pictures, name).arg(at));
                texts.merge(textsOf(user.window));
            }
        }
        return texts;
    }

    /// In both directions, a window that was switched reads like one that started in that language.
    static void expectSwitchLikeStart(const QString& subject,
                                      const std::function<void(Driver&)>& open) {
        const auto visit = [&](Language start, const char* picked) {
            useLanguage(start);
            Driver user;
            Driver::waitFor([&user] { return user.document().runner().machine().has_value(); });
            open(user);
            user.settle();
            pick(user, picked);
            return textsOfEveryTab(user, subject + "-" + idOf(start) + "-" + picked);
        };
        for (const char* picked : {"chinese", "english"}) {
            std::vector<std::string> differences;
            std::ranges::set_symmetric_difference(visit(Language::English, picked),
                                                  visit(Language::Chinese, picked),
                                                  std::back_inserter(differences));
            for (const std::string& text : differences) ADD_FAILURE() << "In only one: " << text;
        }
    }
};

TEST_F(Languages, FollowTheSystemUntilOneIsChosen) {
    EXPECT_EQ(languageOf(QLocale("zh_CN")), Language::Chinese);
    EXPECT_EQ(languageOf(QLocale("en_GB")), Language::English);
    EXPECT_EQ(languageOf(QLocale("de_DE")), Language::English);

    Driver user;
    EXPECT_EQ(windowLanguage(), Language::English);
    pick(user, "chinese");
    EXPECT_EQ(windowLanguage(), Language::Chinese);
    pick(user, "systemLanguage");
    EXPECT_EQ(windowLanguage(), Language::English);
    EXPECT_EQ(user.window.menuBar()->actions().front()->text(), "&File");
}

TEST_F(Languages, ReachFindingsTheGalleryAndQtsOwnButtons) {
    useLanguage(Language::Chinese);
    Driver user;
    openMistake(user, "No bounds guard");
    EXPECT_THAT(user.textOf("mistakeText"), HasSubstr("在源代码中拦下多余的线程。"));
    EXPECT_THAT(textsOf(user.window), testing::Contains(HasSubstr("它是多余的线程")));
    const QMessageBox box(QMessageBox::Question, {}, {}, QMessageBox::Cancel);
    EXPECT_THAT(box.button(QMessageBox::Cancel)->text().toStdString(), HasSubstr("取消"));
}

TEST_F(Languages, ASwitchReachesEveryTabAndTheGallery) {
    expectSwitchLikeStart("mistake", [](Driver& user) {
        openMistake(user, "The grid is rounded down");
        user.goTo("5,2");
        user.click("hint");
        user.click("showParametersButton");
    });
}

TEST_F(Languages, ASwitchReachesALesson) {
    expectSwitchLikeStart("lesson", [](Driver& user) {
        Q_EMIT user.the<QMenu>("lessons")->aboutToShow();
        user.the<QAction>("lesson-functions")->trigger();
        Driver::waitFor([&user] { return user.the<QLabel>("lessonCode")->isVisible(); });
    });
    QFile::remove(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                  "/gridlens/course.toml");
}

TEST_F(Languages, ASwitchReachesAPuzzle) {
    expectSwitchLikeStart("puzzle", [](Driver& user) {
        auto* menu = user.the<QMenu>("practice");
        Q_EMIT menu->aboutToShow();
        menu->actions().back()->trigger();
        menu->clear();  // It is filled afresh each time that it opens.
        Driver::waitFor([&user] { return user.the<QWidget>("checkPuzzle")->isVisible(); });
    });
}

TEST_F(Languages, ASwitchReachesAProgramsRun) {
    const ScratchFolder folder;  // The program leaves a file beside itself.
    const QString source = QString::fromStdString(folder / "add.cu");
    ASSERT_TRUE(QFile::copy(GRIDLENS_SOURCE_DIR "/tests/data/add_program.cu", source));
    expectSwitchLikeStart("program", [&source](Driver& user) {
        user.window.workspace().open(source);
        Driver::waitFor([&user] { return user.the<QWidget>("runProgram")->isVisible(); });
        user.click("runProgram");
        Driver::waitFor([&user] {
            return user.window.workspace().program().run().phase() == ProgramRun::Phase::Idle &&
                   !user.window.workspace().program().isLoading();
        });
    });
}

TEST_F(Languages, SwitchingKeepsUnsavedTextItsUndoAndMeasuredTimes) {
    Driver user;
    user.launch("add-2d", "8x6", "4x2");
    auto* editor = user.the<QWidget>("code");
    const std::string original = user.document().draft().text();
    editor->setFocus();
    QTest::keyClicks(editor, "// Mine ");
    user.settle();
    const std::string edited = user.document().draft().text();
    ASSERT_NE(edited, original);
    auto* timing = user.the<TimingPanel>("timingPanel");
    timing->restore({.sizes = "16x16"});
    timing->measure();
    Driver::waitFor([timing] { return !timing->isMeasuring(); });
    const auto points = timing->results().points.size();
    ASSERT_GT(points, 0U);

    pick(user, "chinese");
    EXPECT_EQ(user.window.menuBar()->actions().front()->text().toStdString(), "文件(&F)");
    EXPECT_EQ(user.document().draft().text(), edited);
    EXPECT_TRUE(user.document().draft().isUnsaved());
    EXPECT_EQ(timing->results().points.size(), points);
    user.the<QAction>("undo")->trigger();
    EXPECT_EQ(user.document().draft().text(), original);
}

TEST_F(Languages, SwitchingKeepsTheViewThePlaybackAndARunningMeasurement) {
    Driver user;
    user.launch("add-2d", "200x120", "8x8");
    user.the<QAction>("compare")->trigger();
    user.settle();
    user.goTo("B 150,30");
    user.map().zoomBy(0.25);  // Away from the limit, which depends on the size of the pane.
    user.choose("colour", "warp");
    user.choose("stride", "by block");
    user.openTab("dock", 2);
    user.settle();
    const std::string scene = textOf(user.window.panels().sceneOnShow());
    ASSERT_GT(user.map().mapLayout().paneOf(1).zoom, 1);
    pick(user, "chinese");
    EXPECT_EQ(textOf(user.window.panels().sceneOnShow()), scene);
    EXPECT_EQ(user.the<QTabWidget>("dock")->currentIndex(), 2);
    EXPECT_EQ(user.the<QComboBox>("stride")->currentIndex(), static_cast<int>(StepSize::Block));
    user.photograph("switched-comparing");

    openMistake(user, mistakeWith("OpenMP"));
    user.click("measureTimers");
    QEvent change(QEvent::LanguageChange);  // Sent at once, so that the job cannot end before it.
    useLanguage(Language::English);
    QApplication::sendEvent(&user.window, &change);
    EXPECT_EQ(user.the<QAbstractButton>("measureTimers")->text(), "Stop measuring");
    Driver::waitFor([&user] { return !user.window.workspace().mistakes().isMeasuring(); });
    EXPECT_THAT(user.textOf("timerOrigin"), testing::StartsWith("Measured here"));
}

TEST_F(Languages, SwitchingKeepsTheStepOfALessonAndItsTypedAnswer) {
    Driver user;
    LessonSession& lessons = user.window.workspace().lessons();
    lessons.open(course().front(), 1);
    Driver::waitFor([&lessons] { return !lessons.isBusy(); });
    user.type("lessonAnswer", "12");
    user.the<QAction>("present")->trigger();
    user.takeProjectorSize();
    pick(user, "chinese");
    user.photograph("switched-slide");
    EXPECT_EQ(lessons.stepNumber(), 1);
    EXPECT_TRUE(user.the<QAction>("present")->isChecked());
    EXPECT_TRUE(user.the<QLineEdit>("lessonAnswer")->isVisible());
    EXPECT_EQ(user.the<QLineEdit>("lessonAnswer")->text(), "12");
    QFile::remove(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                  "/gridlens/course.toml");
}

}  // namespace
}  // namespace gridlens
