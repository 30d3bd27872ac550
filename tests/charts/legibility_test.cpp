#include <gmock/gmock.h>

#include "app/catalogue/catalogue.h"
#include "tests/charts/charting.h"
#include "ui/chart_model/axes.h"
#include "ui/chart_model/captions.h"
#include "ui/chart_view/chart_view.h"
#include "ui/chart_view/label_places.h"
#include "ui/startup/language.h"

namespace gridlens {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

Chart recordedChart(const std::vector<const char*>& kernels, const ChartRequest& request) {
    Sweep sweep;
    for (const char* id : kernels) sweep.kernels.push_back(findKernel(id));
    RunSet runSet;
    addRecordingsFor(runSet, request.kind, sweep);
    return makeChart(runSet, request);
}

Chart layoutsChart(const ChartRequest& request = {}) {
    return recordedChart({"add-2d", "add-1d", "add-mix"}, request);
}

std::vector<std::string> shownIds(Chart chart) {
    std::erase_if(chart.curves, [](const Chart::Curve& curve) { return !curve.shown; });
    return textsOf(chart.curves, &Chart::Curve::id);
}

TEST(Layouts, ShareOneGpuAndOneCurveOfWhatTheyHaveInCommon) {
    EXPECT_THAT(
        shownIds(layoutsChart()),
        testing::UnorderedElementsAre(
            "add-2d cpu-one-thread H100", "add-2d cpu-all-threads H100", "add-2d gpu-library H100",
            "add-2d gpu-with-copies 16x16 H100", "add-2d gpu-kernel 16x16 H100",
            "add-1d gpu-kernel 128 H100", "add-mix gpu-kernel 256 H100"));
}

TEST(Layouts, KeepTheirColoursFromChartToChart) {
    const auto colourOn = [](ChartKind kind) {
        const Chart chart = layoutsChart({kind});
        return std::ranges::find(chart.curves, QString("add-mix gpu-kernel 256 H100"),
                                 &Chart::Curve::id)
            ->colour;
    };
    EXPECT_EQ(colourOn(ChartKind::SpeedUp), colourOn(ChartKind::Time));
    EXPECT_EQ(colourOn(ChartKind::Roofline), colourOn(ChartKind::Time));
}

TEST(Layouts, AreHeldAgainstTheFastestOfThemAll) {
    Results results = madeUpResults();
    addSeries(results, Timer::GpuKernel, {1, 1, 0.6}, "add-1d", {128});
    const Chart chart = chartOf(results, {ChartKind::Blocks});
    EXPECT_EQ(chart.curves.at(1).points.at(0).beside, "600 µs, 6.00×");
}

TEST(Blocks, SayWhenThereIsNothingToCompare) {
    const auto saysSo = Contains(HasSubstr("Only one block shape"));
    EXPECT_THAT(textsOf(recordedChart({"matmul-tuned"}, {ChartKind::Blocks}).notes), saysSo);
    EXPECT_THAT(textsOf(recordedChart({"matmul", "matmul-tuned"}, {ChartKind::Blocks}).notes),
                testing::Not(saysSo));
}

TEST(Layouts, ShareTheCpuTimesThatTheyAreHeldAgainst) {
    Results results = madeUpResults();
    addSeries(results, Timer::CpuAllThreads, {0.01, 0.01, 3}, "add-1d");
    addSeries(results, Timer::GpuKernel, {0.1, 0.1, 0.1}, "add-1d", {128});
    EXPECT_DOUBLE_EQ(chartOf(results, {ChartKind::SpeedUp}).curves.at(2).points.back().at.y(), 10);
    EXPECT_THAT(verdictsOf(runSetOf({results})).back().toStdString(), HasSubstr("10× as fast"));
}

TEST(Layouts, AreHeldAgainstTheFileThatHasThemAll) {
    Results one, both;
    addSeries(one, Timer::CpuOneThread, {1});
    for (const char* kernel : {"add-2d", "add-1d"})
        addSeries(both, Timer::CpuOneThread, {2}, kernel);
    Results recording = madeUpResults();
    recording.origin = Origin::Recorded;
    RunSet runSet;
    runSet.add(one, "one.json");
    runSet.add(both, "both.json");
    runSet.add(recording);
    EXPECT_THAT(verdictsOf(runSet).at(0).toStdString(), HasSubstr("the CPU ([2] measured)"));
}

TEST(Layouts, SayWhichOfThemOvertakesTheCpu) {
    Results results = madeUpResults();
    addSeries(results, Timer::GpuKernel, {1, 1, 0.6}, "add-1d", {128});
    EXPECT_THAT(textsOf(chartOf(results).marks, &Chart::Mark::label),
                ElementsAre(HasSubstr("add-2d: GPU kernel"), HasSubstr("add-1d: GPU kernel")));
}

TEST(Layouts, StandOnTheRooflineAtTheirLargestSize) {
    EXPECT_THAT(
        textsOf(layoutsChart({ChartKind::Roofline}).curves.at(0).points, &Chart::Datum::label),
        ElementsAre("16384²"));
}

TEST(HiddenSeries, StayHiddenInAnotherLanguageOnEveryKind) {
    for (std::size_t kind = 0; kind < chartKindIds.size(); ++kind) {
        ChartRequest request{static_cast<ChartKind>(kind)};
        const Chart english = recordedChart({"add-2d"}, request);
        for (const auto& curve : english.curves) request.shown[curve.id] = false;
        EXPECT_EQ(request.shown.size(), english.curves.size()) << chartKindIds[kind];
        useLanguage(Language::Chinese);
        EXPECT_THAT(shownIds(recordedChart({"add-2d"}, request)), testing::IsEmpty())
            << chartKindIds[kind];
        useLanguage(Language::English);
    }
}

TEST(HiddenSeries, TakeTheirRowOffThePhases) {
    const auto rows = layoutsChart({ChartKind::Phases}).y.ticks.size();
    const ChartRequest request{.kind = ChartKind::Phases,
                               .shown = {{"add-1d gpu-with-copies 128 H100 phases", false}}};
    EXPECT_EQ(layoutsChart(request).y.ticks.size(), rows - 1);
}

TEST(Labels, StandLevelWithTheirSymbolWhereNothingIsInTheWay) {
    const QSizeF size(40, 10);
    LabelPlaces places({0, 0, 200, 200});
    EXPECT_EQ(places.claim({100, 50}, size), QRectF({116, 45}, size));
    EXPECT_EQ(places.claim({100, 52}, size), QRectF({44, 47}, size));
    EXPECT_EQ(places.claim({100, 51}, size), std::nullopt);
    EXPECT_LT(places.claim({190, 100}, size).value().right(), 190);
    places.avoid(QLineF(0, 148, 200, 148));
    EXPECT_GT(places.claim({100, 150}, size).value().top(), 148);
}

TEST(Symbols, OfTwoGpusWithEqualTimesBothShow) {
    Results results = madeUpResults();
    addSeries(results, Timer::GpuKernel, {0.1, 0.1, 0.1}, "add-2d", {32, 8});
    ChartView view;
    view.resize(700, 500);
    view.setChart(chartOf(results));
    const QImage picture = view.grab().toImage();
    const ChartStyle style{view.palette()};
    EXPECT_EQ(picture.pixelColor(view.spotArea(2, 2).center().toPoint()),
              style.colour(view.chart().curves[2].colour));
}

TEST(Ticks, AreThinnedEvenly) {
    const Chart::Axis axis =
        linearAxis({}, 350, [](double value) { return QString::number(value); });
    const auto extent = [](const QString& label) {
        return 20.0 * static_cast<double>(label.size());
    };
    EXPECT_THAT(textsOf(thinned(axis, 350, extent).ticks, &Chart::Tick::label),
                ElementsAre("0", "100", "200", "300"));
}

TEST(Lettering, ShrinksUntilTheDataHasRoom) {
    const Chart chart = layoutsChart();
    ChartStyle large{.width = 1260};
    large.text.setPixelSize(24);
    EXPECT_GE(large.fitted(chart, 400).dataHeight(chart, 400), 160);
    EXPECT_EQ(large.fitted(chart, 1000).text, large.text);
}

TEST(Captions, SuspectABusyCpuWhenItsThreadsWait) {
    Results results = madeUpResults();
    EXPECT_EQ(Captions::busyCpu(results), "");
    results.points.at(3).milliseconds = {8};
    EXPECT_THAT(Captions::busyCpu(results).toStdString(), HasSubstr("other programs"));
}

TEST(Captions, NameAProcessorWithoutItsTrademarks) {
    Results results = madeUpResults();
    results.machine.cpu = "Intel(R) Core(TM) i7-9700 CPU @ 3.00GHz";
    EXPECT_THAT(textsOf(chartOf(results).notes), Contains(HasSubstr("and Intel Core i7-9700.")));
}

}  // namespace
}  // namespace gridlens
