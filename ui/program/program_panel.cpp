#include "ui/program/program_panel.h"

#include <QSplitter>
#include <QStackedWidget>

#include "ui/program/console.h"
#include "ui/program/remark_list.h"
#include "ui/program/timeline_view.h"
#include "ui/theme/controls.h"
#include "ui/theme/theme.h"
#include "ui/words/sentences.h"
#include "ui/words/words.h"
#include "ui/workspace/program_session.h"

namespace gridlens {
namespace {

using Phase = ProgramRun::Phase;

QLabel* wrappedLabel(const char* name, int margin) {
    QLabel* label = makeParagraph(name);
    label->setMinimumWidth(1);
    label->setContentsMargins(margin, 2, margin, 2);
    return label;
}

QWidget* underHeading(const QString& heading, QWidget* part) {
    auto* label = new QLabel("<b>" + heading + "</b>");
    label->setContentsMargins(6, 2, 0, 2);
    auto* whole = new QWidget;
    makeColumn(whole, {label, {part, 1}}, {.spacing = 0});
    return whole;
}

}  // namespace

ProgramPanel::ProgramPanel(ProgramSession& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      status_(wrappedLabel("programStatus", 8)),
      notice_(wrappedLabel("programNotice", 8)),
      invitation_(wrappedLabel("programInvitation", 110)),
      pages_(new QStackedWidget) {
    setObjectName("programPanel");
    notice_->setText(wordsFor(message("program.not-gpu-times")));
    invitation_->setAlignment(Qt::AlignCenter);
    invitation_->setBackgroundRole(QPalette::Base);
    invitation_->setAutoFillBackground(true);
    QFont larger = font();
    larger.setPixelSize(15);
    invitation_->setFont(larger);
    pages_->addWidget(invitation_);
    pages_->addWidget(new TimelineView(session));

    auto* below = new QSplitter(Qt::Horizontal);
    below->addWidget(underHeading(tr("Output"), new Console(session.run())));
    below->addWidget(underHeading(tr("Findings"), new RemarkList(session)));
    below->setSizes({1000, 1000});
    auto* parts = new QSplitter(Qt::Vertical);
    parts->addWidget(pages_);
    parts->addWidget(below);
    parts->setSizes({3800, 1900});
    makeColumn(this, {status_, {parts, 1}, notice_}, {.margins = {0, 3, 0, 0}, .spacing = 2});

    connect(&session, &ProgramSession::changed, this, &ProgramPanel::refresh);
    connect(&session, &ProgramSession::opened, this, &ProgramPanel::refresh);
    onEvent(this, QEvent::PaletteChange, [this] { refresh(); });
    refresh();
}

QString ProgramPanel::status() const {
    const ProgramRun& run = session_.run();
    if (run.phase() != Phase::Idle)
        return run.phase() == Phase::Building ? tr("Building…") : tr("Running…");
    if (!run.trace()) return run.hasFailed() ? tr("The program did not run.") : tr("Not run yet.");
    const Trace& trace = *run.trace();
    QStringList words{trace.ending.description ? wordsFor(*trace.ending.description)
                                               : tr("The program finished.")};
    if (trace.hasErrors()) words << tr("It has mistakes: see Findings.");
    words << (trace.launchesMade == 0   ? tr("It launched no kernel.")
              : trace.launchesMade == 1 ? tr("It made one launch: click it to see it on the map.")
                                        : tr("It made %1 launches: click one to see it on the map.")
                                              .arg(fromUtf8(groupedDigits(trace.launchesMade))));
    if (trace.stepsLeftOut > 0)
        words << tr("Its last %1 steps are not listed.")
                     .arg(fromUtf8(groupedDigits(trace.stepsLeftOut)));
    if (session_.isStale()) words << tr("The source has changed since: run it again.");
    return joinSentences(words);
}

QString ProgramPanel::invitation() const {
    const ProgramRun& run = session_.run();
    if (run.phase() != Phase::Idle)
        return tr("The timeline appears when the program ends, or when you stop it.");
    if (run.trace()) return tr("The program allocated, copied and launched nothing.");
    QStringList files{fromUtf8(session_.mainFile().filename().string())};
    for (const QString& path : session_.options().otherFiles) files << path.section(u'/', -1);
    return tr("This is a whole program: %1.\n\nPress Run program (F5) to see each allocation, copy "
              "and launch that it makes. Its kernels run on the simulator, so no GPU is needed.\n\n"
              "The rest runs on this computer like any program of yours, so run only code that you "
              "trust.")
        .arg(files.join(", "));
}

void ProgramPanel::refresh() {
    const ProgramRun& run = session_.run();
    const TracePtr& trace = run.trace();
    const Theme theme = Theme::of(palette());
    const bool wentWrong =
        run.hasFailed() ||
        (trace && (trace->hasErrors() || trace->ending.kind == ProgramEnding::Kind::Crashed));
    status_->setText(status());
    setInk(*status_, wentWrong ? theme.error : session_.isStale() ? theme.warning : theme.ink);
    setInk(*notice_, theme.faintInk);
    invitation_->setText(invitation());
    pages_->setVisible(!run.hasFailed());  // A compiler's errors need the room.
    pages_->setCurrentIndex(trace && !trace->steps.empty() ? 1 : 0);
}

}  // namespace gridlens
