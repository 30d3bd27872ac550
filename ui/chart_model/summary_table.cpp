#include "ui/chart_model/summary_table.h"

#include <QRegularExpression>

#include <algorithm>

#include "app/formats/csv.h"
#include "app/timing/statistics.h"
#include "ui/chart_model/provenance.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

struct SummaryText {
    Q_DECLARE_TR_FUNCTIONS(SummaryText)
};

struct SummaryCell {
    const RunSet::Run* run = nullptr;
    double milliseconds = 0;

    QString text() const { return run != nullptr ? figure(milliseconds) : QString(); }
    static QString figure(double value) {
        return value >= 100 ? QString::number(value, 'f', 0) : QString::number(value, 'g', 3);
    }
};

struct SummaryRow {
    std::string kernel;
    Dim3 size;
    std::array<SummaryCell, 3> cells;  ///< The CPU, the GPU, and with copies.
};

int rankOf(const RunSet::Run& run) {
    return run.results.origin == Origin::Imported ? 0 : static_cast<int>(run.results.origin);
}

std::vector<SummaryRow> summaryRowsOf(const RunSet& runSet) {
    std::vector<const RunSet::Run*> runs;
    for (const auto& run : runSet.runs()) runs.push_back(&run);
    std::ranges::stable_sort(runs, {}, [](const RunSet::Run* run) { return rankOf(*run); });
    std::vector<SummaryRow> rows;
    for (const RunSet::Run* run : runs) {
        for (const Point& point : run->results.points) {
            const bool isCpu =
                point.timer == Timer::CpuOneThread || point.timer == Timer::CpuAllThreads;
            if (!point.hasTime() ||
                (!isCpu && point.timer != Timer::GpuKernel && point.timer != Timer::GpuWithCopies))
                continue;
            auto row = std::ranges::find_if(rows, [&](const SummaryRow& each) {
                return each.kernel == point.kernel && each.size == point.size;
            });
            // Only the user's own sizes get a row, if there are any.
            if (row == rows.end() && rankOf(*run) > 0 && rankOf(*runs.front()) == 0) continue;
            if (row == rows.end()) row = rows.insert(row, {point.kernel, point.size});
            SummaryCell& cell = row->cells.at(isCpu ? 0 : point.timer == Timer::GpuKernel ? 1 : 2);
            const double time = summaryOf(point).median;
            if (cell.run == nullptr || (cell.run == run && time < cell.milliseconds))
                cell = {run, time};
        }
    }
    std::ranges::stable_sort(
        rows, {}, [](const SummaryRow& row) { return std::pair(row.kernel, row.size.count()); });
    return rows;
}

QStringList fieldsOfSummary(const SummaryRow& row) {
    const auto& [cpu, gpu, withCopies] = row.cells;
    const auto source = [](const SummaryCell& cell, bool onGpu) {
        return cell.run != nullptr ? Provenance::tag(*cell.run, onGpu) : QString();
    };
    QStringList ofGpu{source(gpu, true), source(withCopies, true)};
    ofGpu.removeDuplicates();
    ofGpu.removeAll(QString());
    return {fromUtf8(toText(row.size)),
            cpu.text(),
            gpu.text(),
            withCopies.text(),
            cpu.run != nullptr && gpu.run != nullptr
                ? SummaryCell::figure(cpu.milliseconds / gpu.milliseconds)
                : QString(),
            source(cpu, false),
            ofGpu.join(" / ")};
}

QString lineIn(std::string_view format, QStringList fields) {
    static const QRegularExpression markdownSigns(R"(([\\|*_`<\[]))");
    static const QRegularExpression latexSigns(R"(([&%$#_{}]))");
    for (QString& field : fields) {
        if (format == "csv") field = fromUtf8(textCell(field.toStdString()));
        if (format == "md") field.replace(markdownSigns, R"(\\1)");
        if (format != "tex") continue;
        field.replace(u'\\', QChar(1)).replace(latexSigns, R"(\\1)");
        field.replace(QChar(1), R"(\textbackslash{})")
            .replace(u'^', R"(\^{})")
            .replace(u'~', R"(\~{})");
    }
    return format == "csv"  ? fields.join(u',')
           : format == "md" ? "| " + fields.join(" | ") + " |"
                            : fields.join(" & ") + R"( \\)";
}

}  // namespace

std::string summaryTable(const RunSet& runSet, std::string_view format) {
    const auto rows = summaryRowsOf(runSet);
    if (rows.empty()) throw Failure(message("chart.no-times"));
    const bool namesKernels = rows.front().kernel != rows.back().kernel;
    QStringList headings{SummaryText::tr("Size"),      SummaryText::tr("CPU (ms)"),
                         SummaryText::tr("GPU (ms)"),  SummaryText::tr("With copies (ms)"),
                         SummaryText::tr("Speed-up"),  SummaryText::tr("CPU source"),
                         SummaryText::tr("GPU source")};
    if (namesKernels) headings << SummaryText::tr("Kernel");
    QStringList lines{lineIn(format, headings)};
    if (format == "md")
        lines << QString("|---|--:|--:|--:|--:|---|---|") + (namesKernels ? "---|" : "");
    if (format == "tex") lines << R"(\hline)";
    for (const SummaryRow& row : rows)
        lines << lineIn(format,
                        (fieldsOfSummary(row) << fromUtf8(row.kernel)).mid(0, headings.size()));
    if (format == "tex") {
        lines.prepend(namesKernels ? R"(\begin{tabular}{lrrrrlll})"
                                   : R"(\begin{tabular}{lrrrrll})");
        lines << R"(\end{tabular})";
    }
    return lines.join(u'\n').toStdString() + "\n";
}

}  // namespace gridlens
