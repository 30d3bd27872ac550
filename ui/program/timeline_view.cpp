#include "ui/program/timeline_view.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>
#include <QToolTip>

#include "ui/program/lane_painter.h"
#include "ui/program/timeline_model.h"
#include "ui/startup/fonts.h"
#include "ui/workspace/program_session.h"

namespace gridlens {
namespace {

constexpr int rowPixels = 23;
constexpr int headingPixels = 51;
constexpr int lineColumn = 56;

QString mapLink() {
    return TimelineView::tr("map ›");
}

class Heading : public QHeaderView {
public:
    explicit Heading(const TimelineModel& steps) : QHeaderView(Qt::Horizontal), steps_(steps) {
        setFixedHeight(headingPixels);
        setSectionResizeMode(Fixed);
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int column) const override {
        const Theme theme = Theme::of(palette());
        painter->fillRect(rect, theme.paper);
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme.rule);
        if (column == TimelineModel::Memory)
            return LanePainter(*painter, rect, steps_.lanes(), theme).drawHeading();
        painter->setPen(theme.faintInk);
        painter->drawText(
            rect.adjusted(6, 0, -6, -4),
            Qt::AlignBottom | (column == TimelineModel::Line ? Qt::AlignRight : Qt::AlignLeft),
            steps_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
    }

    bool viewportEvent(QEvent* event) override {
        if (event->type() != QEvent::ToolTip) return QHeaderView::viewportEvent(event);
        const auto* help = static_cast<QHelpEvent*>(event);
        const double along = help->x() - sectionViewportPosition(TimelineModel::Memory);
        const int lane =
            LanePainter::laneAt(steps_.lanes(), along / sectionSize(TimelineModel::Memory));
        QToolTip::showText(
            help->globalPos(),
            lane < 0 ? QString() : "<p>" + steps_.lanes().all()[lane].details.toHtmlEscaped());
        return true;
    }

private:
    const TimelineModel& steps_;
};

class StepDelegate : public QStyledItemDelegate {
public:
    explicit StepDelegate(TimelineModel* steps) : QStyledItemDelegate(steps), steps_(*steps) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme theme = Theme::of(option.palette);
        const auto trouble = steps_.troubleAt(index.row());
        const bool isError = trouble == ProgramRun::Remark::Weight::Error;
        const QColor alarm = isError ? theme.error : theme.warning;
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, QColor(theme.faded(theme.accent.rgb(), 0.8)));
        } else if (trouble) {
            painter->fillRect(option.rect, QColor(theme.faded(alarm.rgb(), 0.88)));
        }
        const QRect room = option.rect.adjusted(6, 0, -6, 0);
        if (index.column() == TimelineModel::Memory) {
            LanePainter(*painter, option.rect, steps_.lanes(), theme)
                .drawStep(*steps_.trace(), index.row());
        } else if (index.column() == TimelineModel::Call) {
            drawCall(*painter, room, index, theme);
        } else {
            painter->setPen(trouble ? alarm : theme.faintInk);
            painter->drawText(room, Qt::AlignVCenter | Qt::AlignRight, index.data().toString());
            if (trouble) painter->drawText(room, Qt::AlignVCenter, isError ? "✗" : "!");
        }
        painter->restore();
    }

private:
    void drawCall(QPainter& painter, QRect room, const QModelIndex& index,
                  const Theme& theme) const {
        const bool isLaunch = steps_.trace()->steps.at(index.row()).launch >= 0;
        painter.setPen(isLaunch ? theme.accent : theme.ink);
        if (isLaunch) {
            const QString link = mapLink();
            painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight, link);
            room.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(link) - 6, 0);
        }
        painter.setFont(monospaceFont());
        painter.drawText(room, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(index.data().toString(), Qt::ElideRight,
                                                          room.width()));
    }

    const TimelineModel& steps_;
};

}  // namespace

TimelineView::TimelineView(ProgramSession& session, QWidget* parent)
    : QTableView(parent), session_(session), model_(new TimelineModel(this)) {
    setObjectName("timeline");
    setAccessibleName(tr("What the program did"));
    setHorizontalHeader(new Heading(*model_));
    setModel(model_);
    setItemDelegate(new StepDelegate(model_));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(rowPixels);

    connect(&session.run(), &ProgramRun::changed, this, [this] {
        model_->setRun(session_.run());
        fitColumns();
    });
    connect(&session, &ProgramSession::stepWanted, this, &TimelineView::reveal);
    connect(this, &QTableView::clicked, this, &TimelineView::choose);
    model_->setRun(session.run());
}

void TimelineView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void TimelineView::fitColumns() {
    const int lanes = LanePainter::slotsFor(model_->lanes()) * LanePainter::narrowestLane;
    const int room = viewport()->width() - lineColumn;
    const int widest =
        QFontMetrics(monospaceFont()).horizontalAdvance(QString(model_->longestCall(), u'0')) +
        fontMetrics().horizontalAdvance(mapLink()) + 24;
    const int calls = std::clamp(room - lanes, 180, std::clamp(widest, 180, 420));
    setColumnWidth(TimelineModel::Line, lineColumn);
    setColumnWidth(TimelineModel::Call, calls);
    setColumnWidth(TimelineModel::Memory, std::max(lanes, room - calls));
}

/// The arrows only show each step's line, so that passing a launch does not leave the timeline.
void TimelineView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        return choose(currentIndex());
    const int before = currentIndex().row();
    QTableView::keyPressEvent(event);
    if (currentIndex().row() != before) session_.showStep(currentIndex().row());
}

void TimelineView::choose(const QModelIndex& index) {
    if (!index.isValid()) return;
    const int launch = model_->trace()->steps.at(index.row()).launch;
    launch < 0 || index.column() == TimelineModel::Line ? session_.showStep(index.row())
                                                        : session_.chooseLaunch(launch);
}

void TimelineView::reveal(int step) {
    const QModelIndex index = model_->index(step, TimelineModel::Call);
    setCurrentIndex(index);
    scrollTo(index);
}

}  // namespace gridlens
