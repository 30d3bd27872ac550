#include "ui/estimates/estimate_line.h"

#include "ui/chart_model/estimate_text.h"
#include "ui/estimates/tune_dialog.h"
#include "ui/theme/controls.h"
#include "ui/words/sentences.h"
#include "ui/words/words.h"

namespace gridlens {

EstimateLine::EstimateLine(Document& document, DeviceChoice& choice)
    : document_(document), choice_(choice), text_(makeParagraph("estimate")) {
    auto* rank = named("rankBlocks", new QToolButton);
    rank->setText(tr("Rank blocks…"));
    rank->setToolTip(tr("Try every sensible block at full size, and list the fastest first"));
    rank_ = rank;
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    text_->setAlignment(Qt::AlignTop);
    keepSmall(*this);
    makeRow(this, {{text_, 1}, rank}, {.margins = {8, 0, 4, 0}});
    connect(rank, &QToolButton::clicked, this,
            [this] { (new TuneDialog(document_, choice_.estimatedGpu(), this))->show(); });
    setShowsCounters(false);
    choice.watch(document, this, [this] { refresh(); });
}

/// Its height is fixed, so that the map does not jump when an estimate arrives.
void EstimateLine::setShowsCounters(bool shows) {
    showsCounters_ = shows;
    text_->setFixedHeight((shows ? 3 : 2) * fontMetrics().lineSpacing() + 2);
    refresh();
}

QString EstimateLine::counters() const {
    const auto& report = document_.simulation().report();
    if (!showsCounters_ || !report) return {};
    const Counters total = report->counters.total();
    const auto each = [](std::int64_t count, std::int64_t requests) {
        return QString::number(
            static_cast<double>(count) / static_cast<double>(std::max<std::int64_t>(1, requests)),
            'g', 3);
    };
    const QString sectors = tr("Sectors a load: %1, a store: %2.")
                                .arg(each(total.loads.sectors, total.loads.requests),
                                     each(total.stores.sectors, total.stores.requests));
    if (total.sharedRequests == 0) return sectors;
    return joinSentences({sectors, tr("Wavefronts a shared request: %1.")
                                       .arg(each(total.sharedWavefronts, total.sharedRequests))});
}

void EstimateLine::refresh() {
    const auto estimate = choice_.estimateOf(document_);
    rank_->setVisible(estimate.has_value() && !showsCounters_);
    if (!estimate) return text_->clear();
    const Launch& launch = document_.estimator().latest().value().launch;
    QStringList sentences{
        EstimateText::headline(*estimate, choice_.estimatedGpu().profile, launch.size)};
    const auto& before = document_.estimator().before();
    if (const auto earlier =
            before && !showsCounters_ ? choice_.estimateOf(*before) : std::nullopt) {
        const Dim3 block = before->launch.block;
        sentences << EstimateText::change(estimate->milliseconds, earlier->milliseconds,
                                          block != launch.block
                                              ? tr("block %1").arg(fromUtf8(toText(block)))
                                              : tr("before the edit"));
    }
    sentences << tr("Bound by %1.").arg(wordsFor(estimate->bound().reason)) << counters();
    sentences.removeAll(QString());
    text_->setText(joinSentences(sentences));
    text_->setToolTip("<p>" + text_->text().toHtmlEscaped());
}

}  // namespace gridlens
