// The Timing tab's part of a scene.
#include <QLineEdit>

#include "ui/timing/results_view.h"
#include "ui/timing/timing_panel.h"
#include "ui/words/words.h"

namespace gridlens {

SavedTiming TimingPanel::saved() const {
    const TimingOptions all = options();
    const auto& [block, moreBlocks, sizes, moreKernels] = all.ofKernel;
    SavedTiming saved{std::string(chartKindIds.at(static_cast<std::size_t>(kind()))),
                      all.title.toStdString(),
                      block.toStdString(),
                      moreBlocks.toStdString(),
                      sizes.toStdString(),
                      moreKernels.toStdString(),
                      all.cache == Cache::Warm,
                      all.everySeries,
                      view_->wantsRecordings(),
                      view_->request().size};
    if (saved.block == toText(kernel_->recipe.timingBlock)) saved.block.clear();
    for (const auto& [curve, shown] : view_->request().shown)
        saved.shown[curve.toStdString()] = shown;
    return saved;
}

void TimingPanel::restore(const SavedTiming& saved) {
    ChartRequest request{.kind = static_cast<ChartKind>(
                             std::ranges::find(chartKindIds, saved.chart) - chartKindIds.begin()),
                         .size = saved.size};
    for (const auto& [curve, shown] : saved.shown) request.shown[fromUtf8(curve)] = shown;
    KernelTimings& own = timings_.at(kernel_);
    own.options = {
        fromUtf8(saved.block.empty() ? toText(kernel_->recipe.timingBlock) : saved.block),
        fromUtf8(saved.moreBlocks), fromUtf8(saved.sizes), fromUtf8(saved.moreKernels)};
    own.titles[request.kind] = fromUtf8(saved.title);
    block_->setText(own.options.block);
    options_.cache = saved.warmCache ? Cache::Warm : Cache::Flushed;
    options_.everySeries = saved.everySeries;
    view_->setRequest(request, saved.recordings);
}

}  // namespace gridlens
