#include <gmock/gmock.h>

#include <QImage>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include <set>

#include "app/system/files.h"
#include "tests/charts/charting.h"
#include "tests/support/refusal.h"
#include "tests/system/scratch_folder.h"
#include "ui/chart_model/axes.h"
#include "ui/chart_model/captions.h"
#include "ui/chart_view/chart_view.h"
#include "ui/chart_view/export.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;
using testing::SizeIs;
using testing::StartsWith;

constexpr QRgb gpuKernelBlue = 0xff0072b2;

int pixelsOf(const QImage& image, QRgb colour) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) count += image.pixel(x, y) == colour ? 1 : 0;
    }
    return count;
}

TEST(TimeChart, HasACurveATimerAndMarksTheCrossover) {
    const Chart chart = chartOf(madeUpResults());
    EXPECT_EQ(chart.title.toStdString(), "add-2d, block 16x16: time against size");
    EXPECT_THAT(textsOf(chart.notes),
                ElementsAre("Measured here 2001-02-03 on Test GPU and Test CPU."));
    EXPECT_THAT(
        textsOf(chart.curves, &Chart::Curve::name),
        ElementsAre("CPU, one thread", "CPU, all threads (4)", "GPU kernel", "GPU with copies"));
    ASSERT_THAT(textsOf(chart.marks, &Chart::Mark::label),
                ElementsAre("GPU kernel\novertakes the CPU"));
    EXPECT_NEAR(chart.marks[0].at.x(), 100'000, 1e-3);
}

TEST(TimeChart, TellsKernelsBlocksAndRunsApart) {
    std::vector runs{madeUpResults(), madeUpResults()};
    addSeries(runs[0], Timer::GpuKernel, {1, 1, 0.5}, "add-2d", {32, 8});
    addSeries(runs[0], Timer::GpuKernel, {1, 1, 0.5}, "add-1d", {128});
    const Chart chart = makeChart(runSetOf(runs));
    EXPECT_THAT(textsOf(chart.curves, &Chart::Curve::name),
                IsSupersetOf({"add-2d: GPU kernel, block 32x8 · [1] Test GPU, measured here",
                              "add-2d: CPU, one thread · [2] measured here"}));
    std::set<std::pair<int, int>> looks;
    for (const auto& curve : chart.curves) looks.emplace(curve.symbol, curve.stroke);
    EXPECT_THAT(looks, SizeIs(10));
}

TEST(TimeChart, AxesHoldEveryPointAndHaveEnoughTicks) {
    for (const auto& [least, greatest] : {std::pair{3.0, 3.0}, {0.011, 0.09}, {2e-5, 9e4}}) {
        const Chart::Axis axis = timeAxis(least, greatest);
        EXPECT_LT(axis.least, least);
        EXPECT_GT(axis.greatest, greatest);
        EXPECT_THAT(axis.ticks, SizeIs(AllOf(testing::Ge(3), testing::Le(12))));
    }
    EXPECT_THAT(textsOf(sizeAxis({{64, 64}, {8, 6}, {64, 64}}).ticks, &Chart::Tick::label),
                ElementsAre("8×6", "64²"));
    EXPECT_THAT(textsOf(sizeAxis({{256}, {257}, {16'000}, {4'000'000}}).ticks, &Chart::Tick::label),
                ElementsAre("256", "16k", "4M"));
}

TEST(Captions, SayWhoWinsAndWhatIsMissing) {
    Results results = madeUpResults();
    EXPECT_THAT(textsOf(verdictsOf(runSetOf({results}))),
                ElementsAre("add-2d, block 16x16: GPU kernel overtakes the CPU between 100x100 and "
                            "1000x1000, and is 10× as fast at 1000x1000.",
                            "add-2d, block 16x16: GPU with copies loses to the CPU, taking 5.0× as "
                            "long at 1000x1000."));
    EXPECT_TRUE(Captions::gaps(results).isEmpty());
    results.points.back().verifiedAt = Dim3{500, 500};
    EXPECT_THAT(textsOf(Captions::gaps(results)), ElementsAre(HasSubstr("verified at 500x500")));
    results.machine.whyNoGpu = message("gpu.none");
    EXPECT_THAT(chartOf(results).notes.front().toStdString(), HasSubstr("CPU times only"));
}

TEST(ChartView, FollowsThePalette) {
    ChartView view;
    view.resize(700, 400);
    view.setChart(chartOf(madeUpResults()));
    for (const QColor paper : {QColor(Qt::white), QColor(30, 30, 30)}) {
        QPalette palette;
        palette.setColor(QPalette::Base, paper);
        view.setPalette(palette);
        const QImage picture = view.grab().toImage();
        EXPECT_EQ(picture.pixelColor(1, 1), paper);
        EXPECT_EQ(pixelsOf(picture, gpuKernelBlue) > 100, paper == Qt::white);
    }
}

TEST(Export, PngIsSharpAndDrawsTheCurves) {
    const ScratchFolder folder;
    saveChart(chartOf(madeUpResults()), folder / "图表.PNG");
    const QImage picture(fromUtf8(folder / "图表.PNG"));
    EXPECT_EQ(picture.width(), 1800);
    EXPECT_EQ(picture.pixelColor(1, 1), Qt::white);
    EXPECT_GT(pixelsOf(picture, gpuKernelBlue), 3000);
}

TEST(Export, PngHasTheChosenSizeAndResolutionAndSaysWhatItIs) {
    const ScratchFolder folder;
    Results results = madeUpResults();
    results.runId = "00c0ffee";
    saveChart(chartOf(results, {.title = "Lab 2", .author = "Ada"}), folder / "a.png",
              {{1000, 400}, 300});
    const QImage picture(fromUtf8(folder / "a.png"));
    EXPECT_EQ(picture.size(), QSize(1000, 400));
    EXPECT_EQ(picture.dotsPerMeterX(), 11811);
    EXPECT_EQ(picture.text("Title"), "Lab 2");
    EXPECT_THAT(picture.text("Description").toStdString(),
                AllOf(HasSubstr("add-2d, block 16x16"), HasSubstr("By Ada."), HasSubstr("00c0ffee"),
                      HasSubstr("GridLens 0.1.0"), HasSubstr("L2 flushed")));
}

TEST(Export, SvgIsVectorsAndItsTextStaysText) {
    Results results = madeUpResults();
    for (Point& point : results.points) point.kernel = "<b>&%1";
    const ScratchFolder folder;
    saveChart(chartOf(results), folder / "chart.svg");
    const std::string svg = readTextFile(folder / "chart.svg");
    EXPECT_THAT(svg, Not(HasSubstr("<image")));

    QXmlStreamReader xml(QByteArray::fromStdString(svg));
    std::vector<std::string> texts;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text") {
            texts.push_back(xml.readElementText().toStdString());
        }
    }
    EXPECT_FALSE(xml.hasError());
    EXPECT_THAT(texts, IsSupersetOf({"<b>&%1, block 16x16: time against size", "1 ms", "100²",
                                     "overtakes the CPU"}));

    QSvgRenderer renderer(QByteArray::fromStdString(svg));
    QImage picture(renderer.viewBox().size(), QImage::Format_RGB32);
    QPainter painter(&picture);
    renderer.render(&painter);
    EXPECT_GT(pixelsOf(picture, gpuKernelBlue), 500);
}

TEST(Export, PdfIsOnePageOfVectorsAndText) {
    const ScratchFolder folder;
    saveChart(chartOf(madeUpResults()), folder / "chart.pdf");
    EXPECT_THAT(readTextFile(folder / "chart.pdf"),
                AllOf(StartsWith("%PDF"), HasSubstr("/Count 1\n"), HasSubstr("/FontFile2"),
                      Not(HasSubstr("/Subtype /Image")), testing::EndsWith("%%EOF\n")));
}

TEST(Export, ARefusalNamesTheCauseAndWritesNothing) {
    const ScratchFolder folder;
    EXPECT_EQ(refusal([&] { saveChart(chartOf(madeUpResults()), folder / "chart.bmp"); }),
              "file.unknown-format|" + folder / "chart.bmp" + "|.png, .svg, .pdf");
    EXPECT_EQ(refusal([&] { saveChart(chartOf({}), folder / "chart.png"); }), "chart.no-times");
    EXPECT_EQ(folder.fileCount(), 0);
}

}  // namespace
}  // namespace gridlens
