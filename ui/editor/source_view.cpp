#include "ui/editor/source_view.h"

#include "app/analysis/workings.h"
#include "ui/document/document.h"
#include "ui/document/draft.h"
#include "ui/document/playback.h"
#include "ui/document/veil.h"
#include "ui/words/words.h"

namespace gridlens {

SourceView::SourceView(Document& document, QWidget* parent)
    : CodeEdit(parent), document_(document) {
    setObjectName("source");
    Draft* draft = &document.draft();
    connect(this, &CodeEdit::edited, draft, [this, draft] { draft->edit(text()); });
    connect(draft, &Draft::opened, this, [this, draft] { load(draft->text()); });
    connect(draft, &Draft::textChanged, this, [this, draft] { replace(draft->text()); });
    connect(draft, &Draft::lineWanted, this, &CodeEdit::goToLine);
    connect(draft, &Draft::changed, this, &SourceView::showMarks);
    connect(draft, &Draft::changed, this, &SourceView::showValues);
    connect(&document, &Document::sceneChanged, this, &SourceView::showMarks);
    connect(&document.simulation(), &Simulation::reportChanged, this, &SourceView::showMarks);
    connect(&document.selection(), &Selection::changed, this, &SourceView::showValues);
    connect(&document, &Document::veilChanged, this, &SourceView::showValues);
    connect(&document, &Document::veilChanged, this, &SourceView::showMarks);
    connect(&document.playback(), &Playback::changed, this, &SourceView::showValues);
    load(draft->text());
}

bool SourceView::showsThisText() const {
    const StagePtr& stage = document_.simulation().stage();
    return document_.draft().isCompiled() && stage &&
           stage->launch().scene.kernel == document_.scene().kernel;
}

void SourceView::showValues() {
    std::map<int, QString> found;
    const StoryPtr& story = document_.selection().inspection().story;
    const bool current = showsThisText();
    const bool asksWho =
        document_.veil() != Veil::None && document_.selection().inspection().byCell;
    if (current && story && !asksWho) {
        const auto [step, lookAhead] = document_.playback().stepOnShow();
        for (const Working& working :
             seenThrough(document_.veil(), workingsOf(*story, step, lookAhead))) {
            QString& value = found[working.line];
            value += (value.isEmpty() ? "" : ",") + (working.isLoop
                                                         ? QStringLiteral("×%1").arg(working.visits)
                                                         : fromUtf8(working.result));
        }
    }
    setValues(std::move(found));
    const auto& moment = document_.playback().moment();
    setRunningLine(current && moment && moment->current() != nullptr ? moment->current()->line : 0);
}

void SourceView::showMarks() {
    const Draft& draft = document_.draft();
    if (draft.isBusy()) return;  // Until the compiler has spoken, the marks move with their lines.
    const auto kindOf = [](bool isError) {
        return isError ? Mark::Kind::Error : Mark::Kind::Warning;
    };
    std::vector<Mark> all;
    for (const Diagnostic& error : draft.errors())
        all.push_back({error.line, Mark::Kind::CompileError, wordsFor(error.told)});
    for (const auto& [line, isError, words] : draft.marks())
        all.push_back({line, kindOf(isError), words});
    // Until a program has run, its kernel's sizes are guesses, and so would its findings be.
    const bool isGuess = document_.scene().kernel->memory.empty() && draft.isProgram();
    if (const auto& report = document_.simulation().report(); report && showsThisText() &&
                                                              !document_.problem() && !isGuess &&
                                                              document_.veil() == Veil::None) {
        for (const Finding& finding : report->findings)
            all.push_back({finding.line, kindOf(finding.isError), wordsFor(finding.told)});
    }
    setMarks(all);
}

}  // namespace gridlens
