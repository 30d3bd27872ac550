#include "ui/exercises/puzzle_card.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include "ui/exercises/puzzle_session.h"
#include "ui/theme/ink.h"
#include "ui/words/shape_text.h"

namespace gridlens::exercises {
namespace {

constexpr int casesInRow = 6;

/// With as many axes as its block, so that a matrix of one row still reads as a matrix.
QString sizeText(const Scene& scene) {
    return shapeText(scene.size.value_or(Dim3{}), scene.block.value_or(Dim3{}).axes());
}

QString launchText(const Scene& scene) {
    const QString size = sizeText(scene);
    const QString block = shapeText(scene.block.value_or(Dim3{}));
    return scene.grid ? PuzzleCard::tr("size %1, block %2, grid %3")
                            .arg(size, block, shapeText(*scene.grid))
                      : PuzzleCard::tr("size %1, block %2").arg(size, block);
}

QString ticked(const QString& title, const Puzzle& puzzle, const ProgressStore& progressStore) {
    return progressStore.file().puzzle(puzzle.progressKey).solved ? title + " ✓" : title;
}

/// One past the built-in ones for a teacher's.
int placeOf(const PuzzlePtr& puzzle) {
    return static_cast<int>(std::ranges::find(puzzles(), puzzle) - puzzles().begin());
}

}  // namespace

PuzzleCard::PuzzleCard(PuzzleSession& desk, const ProgressStore& progressStore)
    : Card("puzzle", tr("Puzzle"), progressStore),
      desk_(desk),
      sizes_(new QWidget),
      buttons_(new QWidget) {
    auto* grid = new QGridLayout(sizes_);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    auto* heading = new QLabel(tr("Sizes"));
    heading->setToolTip(
        tr("Check tries the kernel at each of these. Click one to see it on the map."));
    heading->setContentsMargins(0, 0, 4, 0);
    grid->addWidget(heading, 0, 0);
    middle().addWidget(sizes_);
    auto* row = new QHBoxLayout(buttons_);
    row->setContentsMargins({});
    foot().addWidget(buttons_);
    check_ = addButton(*row, "checkPuzzle", {});
    check_->setToolTip(tr("Try the kernel on every case (Ctrl+Enter)"));
    hint_ = addButton(*row, "puzzleHint", tr("Hi&nt"));
    hint_->setCheckable(true);
    solution_ = addButton(*row, "puzzleSolution", tr("S&olution"));
    solution_->setToolTip(
        tr("After a check, puts a solution in the editor. Undo brings yours back."));
    QPushButton* again = addButton(*row, "puzzleAgain", tr("Start again"));
    row->addStretch();
    next_ = addButton(*row, "nextPuzzle", tr("Ne&xt"));
    for (QPushButton* button : {hint_, solution_, next_}) button->setMinimumWidth(48);

    const auto openAt = [this](int index) {
        if (index < std::ssize(puzzles())) desk_.open(puzzles()[index]);
    };
    connect(check_, &QPushButton::clicked, this,
            [this] { desk_.isChecking() ? desk_.stop() : desk_.check(); });
    connect(hint_, &QPushButton::clicked, this, &PuzzleCard::refresh);
    connect(solution_, &QPushButton::clicked, &desk, &PuzzleSession::showSolution);
    connect(again, &QPushButton::clicked, &desk, &PuzzleSession::startAgain);
    connect(next_, &QPushButton::clicked, this,
            [this, openAt] { openAt(placeOf(desk_.puzzle()) + 1); });
    connect(this, &Card::chosen, this, openAt);
    connect(this, &Card::closeWanted, &desk, &PuzzleSession::close);
    connect(&desk, &PuzzleSession::opened, this, &PuzzleCard::makeCases);
    connect(&desk, &PuzzleSession::changed, this, &PuzzleCard::refresh);
}

QStringList PuzzleCard::titles(const ProgressStore& progressStore) {
    QStringList all;
    for (const PuzzlePtr& puzzle : puzzles()) {
        all << ticked(tr("%1. %2").arg(all.size() + 1).arg(translated(puzzle->title)), *puzzle,
                      progressStore);
    }
    return all;
}

bool PuzzleCard::isSolvedNow() const {
    const auto& judgement = desk_.judgement();
    return judgement && !judgement->firstFailure() && !desk_.isEditedSinceCheck();
}

void PuzzleCard::makeCases() {
    qDeleteAll(std::exchange(cases_, {}));
    hint_->setChecked(false);
    const PuzzlePtr puzzle = desk_.puzzle();
    auto* grid = static_cast<QGridLayout*>(sizes_->layout());
    QWidget* before = findChild<QWidget*>("puzzleClose");
    for (int number = 0; puzzle && number < std::ssize(puzzle->cases); ++number) {
        auto* button = cases_.emplace_back(new QToolButton(this));
        button->setObjectName(QStringLiteral("case%1").arg(number + 1));
        button->setCheckable(true);
        button->setAutoRaise(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setMinimumWidth(32);
        grid->addWidget(button, number / casesInRow, 1 + number % casesInRow);
        setTabOrder(std::exchange(before, button), button);
        connect(button, &QToolButton::clicked, this, [this, number] { desk_.showCase(number); });
    }
    refresh();
}

void PuzzleCard::showCases() {
    const auto& judgement = desk_.judgement();
    const bool known = judgement && !desk_.isEditedSinceCheck();
    const PuzzlePtr puzzle = desk_.puzzle();
    for (int number = 0; number < std::min<qsizetype>(cases_.size(), std::ssize(puzzle->cases));
         ++number) {
        const Scene& scene = puzzle->cases[number].scene;
        const bool fails = known && judgement->cases[number].fault;
        const QString size = sizeText(scene);
        QToolButton& button = *cases_[number];
        button.setText(!known ? size : (fails ? "✗ " : "✓ ") + size);
        button.setToolTip((!known  ? tr("Show case %1: %2")
                           : fails ? tr("Show case %1, which fails: %2")
                                   : tr("Show case %1, which passes: %2"))
                              .arg(number + 1)
                              .arg(launchText(scene)));
        button.setAccessibleName(button.toolTip());
        button.setChecked(desk_.caseOnShow() == number);
        setInk(button, colourOf(!known ? Tone::Plain : fails ? Tone::Bad : Tone::Good));
    }
}

void PuzzleCard::showVerdict() {
    const auto& judgement = desk_.judgement();
    if (desk_.isChecking()) return setVerdict(Tone::Faint, tr("Checking…"));
    if (desk_.showsSolution())
        return setVerdict(Tone::Faint, tr("This is a solution. Undo brings yours back."));
    if (desk_.isEditedSinceCheck())
        return setVerdict(Tone::Faint, tr("Changed since the last check."));
    if (const auto& refusal = desk_.refusal())
        return setVerdict(Tone::Bad, tr("✗ It cannot be tried yet."), wordsFor(*refusal));
    if (!judgement) return setVerdict(Tone::Plain, {});
    const auto first = judgement->firstFailure();
    if (!first)
        return setVerdict(Tone::Good, tr("✓ Solved: every case passes."),
                          translated(desk_.puzzle()->lesson));
    const int shown = desk_.caseOnShow().value_or(*first);
    const CaseResult& result = judgement->cases[judgement->cases[shown].fault ? shown : *first];
    setVerdict(Tone::Bad, tr("✗ It fails at %1.").arg(launchText(result.scene)),
               wordsFor(result.fault.value_or(Fault()).description));
}

void PuzzleCard::showTitle(const PuzzlePtr& puzzle) {
    QStringList all = titles(progressStore());
    if (placeOf(puzzle) == all.size())
        all << ticked(translated(puzzle->title), *puzzle, progressStore());
    setChoices(all, placeOf(puzzle));
}

/// The task can be read meanwhile.
void PuzzleCard::showAwaited() {
    showTitle(desk_.awaited());
    setText(translated(desk_.awaited()->task).toHtmlEscaped());
    setVerdict(Tone::Faint, tr("Opening…"));
}

void PuzzleCard::refresh() {
    const PuzzlePtr puzzle = desk_.puzzle();
    setVisible(puzzle || desk_.awaited());
    for (QWidget* part : {sizes_, buttons_}) part->setVisible(!desk_.awaited());
    if (desk_.awaited()) return showAwaited();
    if (!puzzle) return;
    showTitle(puzzle);
    QString text = translated(puzzle->task).toHtmlEscaped();
    if (hint_->isChecked() && !isSolvedNow()) {
        text += QStringLiteral("<div style=\"margin-top: 4px\">%1</div>")
                    .arg(tr("<b>Hint:</b> %1").arg(translated(puzzle->hint).toHtmlEscaped()));
    }
    setText(text);
    showCases();
    showVerdict();
    check_->setText(desk_.isChecking() ? tr("Stop") : tr("Check"));
    hint_->setEnabled(!puzzle->hint.empty() && !isSolvedNow());
    // A teacher's puzzle may be homework.
    solution_->setVisible(placeOf(puzzle) < std::ssize(puzzles()));
    solution_->setEnabled(desk_.wasChecked() && !desk_.showsSolution());
    next_->setVisible(placeOf(puzzle) + 1 < std::ssize(puzzles()));
}

}  // namespace gridlens::exercises
