// Questions and puzzles in the main window.
#include <QBoxLayout>
#include <QMenuBar>
#include <QMouseEvent>
#include <QTabWidget>

#include "ui/editor/editor_panel.h"
#include "ui/exercises/puzzle_card.h"
#include "ui/exercises/puzzle_session.h"
#include "ui/exercises/quiz.h"
#include "ui/exercises/quiz_card.h"
#include "ui/gallery/mistake_session.h"
#include "ui/map/map_view.h"
#include "ui/results/findings_panel.h"
#include "ui/window/launch_view.h"
#include "ui/window/main_window.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

using namespace exercises;

/// A click on the map answers the question. The arrow keys move the pin too, and must not.
class ClickWatch : public QObject {
public:
    ClickWatch(Quiz& quiz, const Selection& selection)
        : QObject(&quiz), quiz_(quiz), selection_(selection) {}

    bool eventFilter(QObject* /*map*/, QEvent* event) override {
        if (event->type() != QEvent::MouseButtonRelease) return false;
        const auto afterTheMap = [this, before = selection_.pinned()] {
            if (const Focus now = selection_.pinned(); now != before) quiz_.answerWith(now);
        };
        QMetaObject::invokeMethod(this, afterTheMap, Qt::QueuedConnection);
        return false;
    }

private:
    Quiz& quiz_;
    const Selection& selection_;
};

/// QMenu's own sections cut the top off Chinese characters.
void addHeading(QMenu& menu, const QString& text) {
    QAction* heading = menu.addAction(text);
    QFont bold = menu.font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setEnabled(false);
}

void fillMenu(QMenu& menu, const ProgressStore& progressStore, Quiz& quiz, PuzzleSession& desk) {
    menu.clear();
    addHeading(menu, MainWindow::tr("Questions"));
    int kind = 0;
    for (const QString& title : QuizCard::titles(progressStore))
        menu.addAction(title, &quiz,
                       [&quiz, asked = static_cast<QuestionKind>(kind++)] { quiz.ask(asked); });
    menu.addSeparator();
    addHeading(menu, MainWindow::tr("Puzzles: write the kernel"));
    auto puzzle = puzzles().begin();
    for (const QString& title : PuzzleCard::titles(progressStore))
        menu.addAction(title, &desk, [&desk, chosen = *puzzle++] { desk.open(chosen); });
}

void keepMended(MistakeSession& gallery, ProgressStore& progressStore) {
    gallery.setMended(progressStore.file().mended());
    QObject::connect(&gallery, &MistakeSession::mended, &progressStore,
                     [&progressStore](const std::string& id) {
                         progressStore.note([id](Achievements& all) { all.mended.insert(id); });
                     });
}

}  // namespace

void MainWindow::addExercises() {
    // They go with the panels, before the document does.
    auto* progressStore = new ProgressStore(centralWidget());
    keepMended(*findChild<MistakeSession*>(), *progressStore);
    auto* desk = new PuzzleSession(document_, *progressStore, centralWidget());
    auto* quiz = new Quiz(document_, *progressStore, centralWidget());
    auto* quizCard = new QuizCard(*quiz, *progressStore);
    for (Card* card : std::array<Card*, 2>{quizCard, new PuzzleCard(*desk, *progressStore)})
        static_cast<QBoxLayout*>(source_->layout())->insertWidget(0, card);

    MapView* map = &first_->map();
    map->installEventFilter(new ClickWatch(*quiz, document_.selection()));
    const auto makeRoom = [this, map] {
        if (isPractising()) {
            findChild<QAction*>("compare")->setChecked(false);
            if (comparedDocument() != nullptr) setComparing(false);
            views_->setCurrentIndex(0);
            dock_->setCurrentWidget(findChild<FindingsPanel*>());
            if (map->content().sampled.prepared) map->fit();
        }
        followTab();
    };
    // A second launch has no mask.
    connect(findChild<QAction*>("compare"), &QAction::triggered, quiz, [this, quiz] {
        if (quiz->state() == Quiz::State::Open) document_.setAnswerMask(AnswerMask::None);
    });
    const auto warn = [this](const Message& reason) { first_->warn(wordsFor(reason)); };
    connect(desk, &PuzzleSession::opened, map, makeRoom);
    connect(quiz, &Quiz::asked, map, makeRoom);
    connect(desk, &PuzzleSession::notOpened, map, warn);
    connect(quiz, &Quiz::notAsked, map, warn);
    connect(&desk->spotlight(), &Spotlight::pinned, map, [map](const Focus& focus) {
        map->fit();
        if (!focus.isEmpty()) map->goTo(focus);
    });

    auto* proceed = new QAction(centralWidget());
    proceed->setShortcuts({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    proceed->setEnabled(false);
    addAction(proceed);
    connect(proceed, &QAction::triggered, desk,
            [desk, quizCard] { desk->puzzle() ? desk->check() : quizCard->proceed(); });
    const auto claimKeys = [this, proceed] { proceed->setEnabled(isPractising()); };
    connect(desk, &PuzzleSession::opened, proceed, claimKeys);
    connect(quiz, &Quiz::asked, proceed, claimKeys);

    auto* menu = new QMenu(tr("Pr&actice"), this);
    menu->setObjectName("practice");
    menuBar()->insertMenu(menuBar()->actions().back(), menu);
    connect(menu, &QMenu::aboutToShow, desk,
            [=] { fillMenu(*menu, *progressStore, *quiz, *desk); });
}

void MainWindow::openPuzzle(const TomlTable& table, const QString& path) {
    attempt(
        [&] {
            findChild<PuzzleSession*>()->open(readPuzzle(table, path.toStdString()));
            noteRecent(path);
        },
        {});
}

bool MainWindow::isAsking() const {
    const auto* quiz = findChild<Quiz*>();
    return quiz != nullptr && quiz->state() != Quiz::State::Closed;
}

bool MainWindow::isPractising() const {
    const auto* desk = findChild<PuzzleSession*>();
    return isAsking() || (desk != nullptr && desk->puzzle());
}

}  // namespace gridlens
