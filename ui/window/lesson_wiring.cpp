// Lessons in the main window: the panel above the source, and their menu.
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolButton>

#include "app/lessons/course.h"
#include "ui/lessons/lesson_panel.h"
#include "ui/lessons/lesson_session.h"
#include "ui/lessons/worksheet_pdf.h"
#include "ui/window/activity.h"
#include "ui/window/commands.h"
#include "ui/window/launch_view.h"
#include "ui/window/main_window.h"
#include "ui/window/panes.h"
#include "ui/window/presenter.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

QString entryFor(const Lesson& lesson, int number, const CourseRecord& record) {
    const auto done = record.stepsDone(lesson);
    const auto all = std::ssize(lesson.steps);
    const QString title = MainWindow::tr("%1. %2").arg(number).arg(translated(lesson.title));
    if (done == 0) return title;
    return title +
           (done == all ? QStringLiteral("\t✓") : QStringLiteral("\t%1/%2").arg(done).arg(all));
}

/// The course is read when it is first wanted, which keeps it out of the window's start.
void listCourse(QMenu& menu, QAction* before, LessonSession& session) {
    for (int at = 0; at < std::ssize(course()); ++at) {
        const LessonPtr lesson = course()[at];
        const QString name = "lesson-" + fromUtf8(lesson->id);
        auto* action = menu.findChild<QAction*>(name);
        if (action == nullptr) {
            action = new QAction(&menu);
            action->setObjectName(name);
            menu.insertAction(before, action);
            QObject::connect(action, &QAction::triggered, &session,
                             [&session, lesson] { session.resume(lesson); });
        }
        action->setText(entryFor(*lesson, at + 1, session.record()));
        action->setToolTip(translated(lesson->summary));
    }
}

/// Where the learner left off, or else the first lesson that is not finished.
LessonPtr lessonToContinue(const CourseRecord& record) {
    const auto isOpen = [&record](const LessonPtr& lesson) {
        return record.stepsDone(*lesson) < std::ssize(lesson->steps);
    };
    const auto latest = std::ranges::find(course(), record.latest, &Lesson::id);
    if (const auto later = std::find_if(latest, course().end(), isOpen); later != course().end())
        return *later;
    const auto first = std::ranges::find_if(course(), isOpen);
    return first != course().end() ? *first : course().front();
}

void sumUpCourse(QWidget& window, const CourseRecord& record) {
    std::int64_t done = 0;
    std::int64_t all = 0;
    for (const LessonPtr& lesson : course()) {
        done += record.stepsDone(*lesson);
        all += std::ssize(lesson->steps);
    }
    auto* box = new QMessageBox(
        QMessageBox::Information, MainWindow::tr("The end of the course"),
        done == all ? MainWindow::tr("You have done all %1 steps yourself.").arg(all)
                    : MainWindow::tr("You have done %1 of the %2 steps yourself. The Lessons menu "
                                     "shows which lessons have some left.")
                          .arg(done)
                          .arg(all),
        QMessageBox::Ok, &window);
    box->setObjectName("courseSummary");
    box->setInformativeText(
        MainWindow::tr("Next, write kernels under Practice, mend those under Mistakes, or drop a "
                       "program from your book on the window."));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

}  // namespace

void MainWindow::addLessons() {
    // It goes with the panels, before the document does.
    lessons_ = new LessonSession(
        document_, [this](const SavedScene& scene) { return showScene(scene); }, centralWidget());
    auto* panel = new LessonPanel(*lessons_);
    panes_->setLesson(panel);
    connect(panel, &LessonPanel::wantedHeightChanged, panes_,
            [this, panel] { panes_->fitLesson(panel->wantedHeight()); });
    // Keys that stayed in the editor would type the next answer into the source, and an answer's
    // field would take a clicker's.
    connect(lessons_, &LessonSession::moved, panel, [this, panel] {
        if (!lessons_->lesson()) return;
        presenter_->isPresenting() ? views_->currentWidget()->setFocus() : panel->takeFocus();
    });
    connect(lessons_, &LessonSession::courseFinished, panel,
            [this] { sumUpCourse(*this, lessons_->record()); });
    connect(lessons_, &LessonSession::recordFailed, panel, [this](const Message& reason) {
        activity_->tell(tr("Your progress is not being saved. %1").arg(wordsFor(reason)));
    });
    makeLessonsMenu(*panel);
    addInvitation();
}

/// A newcomer should not have to search the menus for the course.
void MainWindow::addInvitation() {
    auto* button = new QToolButton;
    button->setObjectName("invitation");

    button->setText(LessonSession::hasBegun() ? tr("Continue the course")
                                              : tr("New to CUDA? Start the course"));
    menuBar()->setCornerWidget(button);
    connect(button, &QToolButton::clicked, findChild<QAction*>("continueCourse"),
            &QAction::trigger);
    connect(lessons_, &LessonSession::moved, button,
            [button] { button->setText(tr("Continue the course")); });
}

void MainWindow::makeLessonsMenu(LessonPanel& panel) {
    auto* menu = new QMenu(tr("&Lessons"), this);
    menu->setObjectName("lessons");
    menu->setToolTipsVisible(true);
    menuBar()->insertMenu(menuBar()->actions().back(), menu);
    addCommand(menu, "continueCourse", tr("&Start or continue the course"), Qt::CTRL | Qt::Key_L,
               [this, &panel] {
                   if (lessons_->lesson()) return panel.takeFocus();
                   lessons_->resume(lessonToContinue(lessons_->record()));
               });
    menu->addSeparator();
    QAction* afterCourse = menu->addSeparator();
    connect(menu, &QMenu::aboutToShow, &panel,
            [=, this] { listCourse(*menu, afterCourse, *lessons_); });
    addCommand(menu, "lecture", tr("&Give the 50-minute lecture"), {}, [this] {
        if (lessons_->open(lecture(), 0) && !presenter_->isPresenting())
            findChild<QAction*>("present")->trigger();
    });
    addCommand(menu, "worksheets", tr("&Printable grids and their keys…"), {},
               [this] { askToSaveWorksheets(std::nullopt); });
    addCommand(menu, "worksheet", tr("A printable grid of &this launch…"), {},
               [this] { askToSaveWorksheets(document_.scene()); });
    menu->addSeparator();
    const QList<QAction*> steps{
        addCommand(menu, "nextStep", tr("Show the answer, or the &next step"), {},
                   [this] { lessons_->revealOrNext(); }),
        addCommand(menu, "previousStep", tr("Go &back a step"), {}, [this] { lessons_->back(); }),
        addCommand(menu, "leaveLesson", tr("&Close the lesson"), {},
                   [this] { lessons_->close(); })};
    for (QAction* action : steps) action->setEnabled(false);
    connect(lessons_, &LessonSession::moved, &panel, [this, steps] {
        for (QAction* action : steps) action->setEnabled(lessons_->lesson() != nullptr);
        followTab();
    });
}

void MainWindow::askToSaveWorksheets(const std::optional<Scene>& only) {
    QFileDialog dialog(this, tr("Save the printable grids"), {}, tr("PDF document (*.pdf)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("pdf");
    dialog.selectFile("grids");
    if (dialog.exec() != QDialog::Accepted) return;
    activity_->setErrandName(tr("Working out the keys…"));
    errand_.restart([this, only, path = dialog.selectedFiles().front()](
                        const Progress& progress, const LatestJob::Deliver& deliver) {
        deliver([this, path,
                 sheets = only ? std::vector{worksheetOf(*only, progress)}
                               : courseWorksheets(progress)] {
            attempt([&] { saveWorksheets(sheets, path.toStdString()); }, tr("Saved %1").arg(path));
        });
    });
}

}  // namespace gridlens
