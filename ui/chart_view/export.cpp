#include "ui/chart_view/export.h"

#include <QtMath>

#include <algorithm>

#include "app/system/files.h"
#include "app/timing/results_file.h"
#include "ui/chart_model/provenance.h"
#include "ui/chart_view/plot.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

constexpr int usualWidth = 900;
constexpr int leastWidth = 720;
constexpr double screenDots = 96;

/// The height of the axes and all between them.
int plotHeight(const Chart& chart, bool roomy) {
    if (chart.y.scale != Chart::Axis::Scale::Categories) return roomy ? 480 : 300;
    const auto rows = static_cast<int>(chart.y.ticks.size());
    return roomy ? std::max(chart.x.scale == chart.y.scale ? 400 : 220, 120 + rows * 40)
                 : 90 + rows * 18;
}

/// The size at which the chart is laid out. On a small page the lettering shrinks until all fits.
QSize layoutSize(const Chart& chart, const Page& page) {
    const auto needed = [&chart](int width, bool roomy) {
        return ChartStyle::ofPage(width).textHeight(chart) + plotHeight(chart, roomy);
    };
    if (!page.pixels.isValid()) return {usualWidth, needed(usualWidth, true)};
    const double printed =
        page.dotsPerInch > 0 ? page.pixels.width() * screenDots / page.dotsPerInch : usualWidth;
    for (int width = std::max(leastWidth, qRound(printed));; width += width / 20) {
        const int height = qCeil(1.0 * width * page.pixels.height() / page.pixels.width());
        if (height >= needed(width, false)) return {width, height};
    }
}

std::string csvOf(const RunSet& runSet) {
    const auto words = [](const Message& description) {
        return wordsFor(description).toStdString();
    };
    std::string csv = resultsCsvHeader() + ",source,duplicate_of,partial\n";
    int number = 0;
    for (const auto& run : runSet.runs()) {
        // The number in front also keeps a spreadsheet from taking a file's name for a formula.
        QString source = QStringLiteral("[%1] %2").arg(
            QString::number(++number), run.file.isEmpty() ? Provenance::how(run) : run.file);
        const QString original =
            run.duplicateOf ? QStringLiteral("[%1]").arg(*run.duplicateOf + 1) : QString();
        const QString cells = QStringLiteral(",\"%1\",%2,%3")
                                  .arg(source.replace(u'"', QStringLiteral("\"\"")), original,
                                       QLatin1String(run.results.partial ? "true" : "false"));
        csv += resultsCsvRows(run.results, words, cells.toStdString());
    }
    return csv;
}

/// This program's own sweep, or else the only file that is open.
const Results& measuredRunOf(const RunSet& runSet, const std::filesystem::path& path) {
    std::vector<const Results*> files;
    for (const auto& run : runSet.runs()) {
        if (run.file.isEmpty() && run.results.origin == Origin::Measured) return run.results;
        if (!run.file.isEmpty()) files.push_back(&run.results);
    }
    if (files.size() != 1) throw Failure(message("chart.json-is-one-run", path.string()));
    return *files.front();
}

}  // namespace

bool Page::isInRange() const {
    const auto [shorter, longer] = std::minmax({pixels.width(), pixels.height()});
    return (!pixels.isValid() || (shorter >= leastPixels && longer <= mostPixels)) &&
           (dotsPerInch == 0 || (dotsPerInch >= leastDots && dotsPerInch <= mostDots));
}

Picture pictureOf(const Chart& chart, const Page& page) {
    if (chart.curves.empty()) throw Failure(chart.whyEmpty.value_or(message("chart.no-times")));
    const QSize size = layoutSize(chart, page);
    const bool byDots = !page.pixels.isValid() && page.dotsPerInch > 0;
    return {.title = chart.title,
            .description = (chart.notes + chart.credits).join(u' '),
            .size = size,
            .paint =
                [chart, size](QPaintDevice& device) {
                    Plot().paint(chart, ChartStyle::ofPage(size.width()), size.height(), device);
                },
            .author = chart.author,
            .pixels = byDots ? size * (page.dotsPerInch / screenDots) : page.pixels,
            .dotsPerInch = static_cast<double>(page.dotsPerInch)};
}

void saveChart(const Chart& chart, const std::filesystem::path& path, const Page& page) {
    savePicture(pictureOf(chart, page), path);
}

void saveTable(const RunSet& runSet, const std::filesystem::path& path) {
    requireExportable(path, tableFormats);
    const bool json = extensionOf(path) == "json";
    if (!json) return saveAtomically(path, csvOf(runSet));
    Results measured = measuredRunOf(runSet, path);
    for (const auto& run : runSet.runs()) {
        if (run.results.origin == Origin::Estimated) measured.estimates = {run.results};
    }
    saveAtomically(path, resultsJson(measured));
}

}  // namespace gridlens
