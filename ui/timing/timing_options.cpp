#include "ui/timing/timing_options.h"

#include <QRegularExpression>
#include <QSettings>

#include <algorithm>

#include "app/catalogue/catalogue.h"
#include "ui/chart_model/extent_list.h"

namespace gridlens {
namespace {

QSettings store() {
    return QSettings(QStringLiteral("gridlens"), QStringLiteral("timing"));
}

bool isLaunchable(const Sweep& sweep) {
    try {
        requireLaunchable(sweep);
        return true;
    } catch (const Failure&) {
        return false;
    }
}

/// Powers of two on the axes that the kernel's own block uses, as far as it accepts them.
void addUsualShapes(std::vector<Dim3>& blocks, const KernelPtr& kernel,
                    const std::vector<Dim3>& sizes) {
    const Dim3 own = kernel->recipe.timingBlock;
    using Sides = std::vector<std::int64_t>;
    const bool row = own.axes() == 1;
    for (const std::int64_t y : row ? Sides{1} : Sides{4, 8, 16, 32}) {
        for (const std::int64_t x :
             row ? Sides{32, 64, 128, 256, 512, 1024} : Sides{8, 16, 32, 64}) {
            const Dim3 block{x, y, own.z};
            if (std::ranges::count(blocks, block) == 0 && isLaunchable({{kernel}, sizes, {block}}))
                blocks.push_back(block);
        }
    }
}

/// Blocks that were typed for the first kernel go to another only if they suit it too: one that
/// expects a row of threads would do its work many times over in a square.
std::vector<Dim3> blocksForAnother(const KernelPtr& other, const Sweep& sweep) {
    const Dim3 first = sweep.kernels.front()->recipe.timingBlock;
    const bool suit = sweep.blocks != std::vector{first} &&
                      other->recipe.timingBlock.axes() == first.axes() &&
                      isLaunchable({{other}, sweep.sizes, sweep.blocks});
    return suit ? sweep.blocks : std::vector{other->recipe.timingBlock};
}

std::vector<Timer> timersFor(ChartKind kind, bool everySeries) {
    if (kind == ChartKind::Timers) return comparedTimers();
    if (kind == ChartKind::Blocks) return {Timer::CpuAllThreads, Timer::GpuKernel};
    std::vector<Timer> timers = everySeries ? everyTimer() : usualTimers();
    std::erase_if(timers, [](Timer timer) { return factsOf(timer).forComparison; });
    if (kind == ChartKind::Phases && !everySeries) {
        timers.push_back(Timer::GpuWithPinnedCopies);
        timers.push_back(Timer::GpuWholeCall);
    }
    return timers;
}

}  // namespace

Experiment experimentFor(ChartKind kind) {
    return kind == ChartKind::Blocks   ? Experiment::Blocks
           : kind == ChartKind::Timers ? Experiment::Timers
                                       : Experiment::Sizes;
}

bool showsOnlyGpus(ChartKind kind) {
    return kind == ChartKind::Blocks || kind == ChartKind::Phases || kind == ChartKind::Roofline;
}

TimingOptions TimingOptions::remembered() {
    const QSettings settings = store();
    TimingOptions options;
    options.via = settings.value("via").toString();
    options.author = settings.value("author").toString();
    const Page page{settings.value("pixels").toSize(), settings.value("dotsPerInch").toInt()};
    if (page.isInRange()) options.page = page;
    return options;
}

void TimingOptions::remember() const {
    QSettings settings = store();
    settings.setValue("via", via);
    settings.setValue("author", author);
    settings.setValue("pixels", page.pixels);
    settings.setValue("dotsPerInch", page.dotsPerInch);
}

Sweep TimingOptions::sweepFor(const KernelPtr& kernel, ChartKind kind) const {
    static const QRegularExpression separator(QStringLiteral("[\\s,，、]+"));
    Sweep sweep{
        .kernels = {kernel},
        .blocks = {parseDimensions(ofKernel.block.toStdString(), tr("Block").toStdString())},
        .method = {.cache = cache},
        .timers = timersFor(kind, everySeries)};
    for (const QString& id : ofKernel.moreKernels.split(separator, Qt::SkipEmptyParts)) {
        const KernelPtr other = findKernel(id.toStdString());
        if (std::ranges::count(sweep.kernels, other->id, &Kernel::id) == 0)
            sweep.kernels.push_back(other);
    }
    if (!ofKernel.sizes.isEmpty())
        addExtents(sweep.sizes, ofKernel.sizes, tr("Sizes").toStdString());
    if (!ofKernel.moreBlocks.isEmpty())
        addExtents(sweep.blocks, ofKernel.moreBlocks, tr("More blocks").toStdString());
    if (experimentFor(kind) != Experiment::Sizes && sweep.sizes.empty() &&
        !kernel->recipe.timingSizes.empty()) {
        sweep.sizes.push_back(kernel->recipe.timingSizes.back());
    }
    const bool usualShapes = kind == ChartKind::Blocks && ofKernel.moreBlocks.isEmpty();
    for (const KernelPtr& other : sweep.kernels) {
        if (other == kernel) continue;
        auto& blocks = sweep.blocksByKernel[other->id] = blocksForAnother(other, sweep);
        if (usualShapes) addUsualShapes(blocks, other, sweep.sizes);
    }
    if (usualShapes) addUsualShapes(sweep.blocks, kernel, sweep.sizes);
    return sweep;
}

}  // namespace gridlens
