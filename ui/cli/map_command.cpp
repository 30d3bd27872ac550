#include <fmt/format.h>
#include <fmt/ranges.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "app/checks/simulate.h"
#include "app/system/files.h"
#include "ui/animation/animation.h"
#include "ui/cli/commands.h"
#include "ui/command_parts/offscreen.h"
#include "ui/command_parts/outputs.h"
#include "ui/command_parts/scene_options.h"
#include "ui/command_parts/terminal.h"
#include "ui/map/go_to.h"
#include "ui/map_drawing/map_picture.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

constexpr std::int64_t mostCellsListed = 4096;
constexpr QSize pageSize{1100, 680};
/// Enough to mark a small launch's findings on its picture without a wait.
const CheckLimits pictureLimits{.steps = 50'000'000, .storedBytes = 0};

const char* nameOf(sim::AccessKind kind) {
    return kind == sim::AccessKind::Read    ? "read"
           : kind == sim::AccessKind::Write ? "write"
                                            : "atomic";
}

/// That cell of each matrix that has one.
std::vector<MatrixCell> cellsAt(const MapContent& content, Cell cell) {
    std::vector<MatrixCell> cells;
    for (int buffer = 0; buffer < std::ssize(content.launch().buffers); ++buffer) {
        if (content.launch().buffers[buffer].shape.contains(cell))
            cells.push_back(cellOf(content.prepared(), buffer, cell));
    }
    if (cells.empty())
        cellOf(content.prepared(), content.mainMatrix(), cell);  // Says why there is none.
    return cells;
}

std::vector<MatrixCell> everyCell(const Launch& launch) {
    std::vector<MatrixCell> cells;
    for (int buffer = 0; buffer < std::ssize(launch.buffers); ++buffer) {
        if (launch.buffers[buffer].cells() > mostCellsListed)
            throw Failure(
                message("map.too-many-cells", launch.buffers[buffer].name, mostCellsListed));
        for (std::int64_t index = 0; index < launch.buffers[buffer].cells(); ++index)
            cells.push_back({buffer, ElementIndex{index}});
    }
    return cells;
}

void printJson(const PreparedLaunch& prepared, const CellAccesses& found) {
    const auto triple = [](auto place) {
        return QJsonArray{qint64{place.x}, qint64{place.y}, qint64{place.z}};
    };
    // One access at a time: a document that holds a million of them is slow to build.
    printText(
        QStringLiteral(
            R"({"format": 1, "blocks": %1, "blocks_checked": %2, "complete": %3, "accesses": [)")
            .arg(prepared.launch().grid.count())
            .arg(found.blocksRun)
            .arg(found.complete ? "true" : "false")
            .toStdString());
    for (const CellAccess& access : found.accesses) {
        const Matrix& matrix = prepared.matrices()[access.cell.matrix];
        const QJsonObject entry{{"buffer", fromUtf8(matrix.name)},
                                {"op", nameOf(access.kind)},
                                {"block", triple(prepared.blockOf(access.thread))},
                                {"thread", triple(prepared.threadOf(access.thread))},
                                {"line", access.line},
                                {"cell", triple(matrix.cellAt(access.cell.index))},
                                {"index", static_cast<qint64>(access.cell.index)}};
        printText(&access == found.accesses.data() ? "\n" : ",\n");
        printText(QJsonDocument(entry).toJson(QJsonDocument::Compact).toStdString());
    }
    printLine("]}");
}

void printAccesses(const PreparedLaunch& prepared, const std::vector<MatrixCell>& cells,
                   const CellAccesses& found) {
    std::vector<QStringList> rows{{Cli::tr("Cell"), Cli::tr("Index"), Cli::tr("Access"),
                                   Cli::tr("Thread"), Cli::tr("Block"), Cli::tr("Thread no."),
                                   Cli::tr("Line")}};
    std::multimap<MatrixCell, const CellAccess*> byCell;
    for (const CellAccess& access : found.accesses) byCell.emplace(access.cell, &access);
    for (const MatrixCell cell : cells) {
        const Matrix& matrix = prepared.matrices()[cell.matrix];
        const QStringList place{fromUtf8(toText(matrix.cellAt(cell.index), matrix.shape.axes())),
                                fromUtf8(matrix.textOf(cell.index))};
        auto [entry, end] = byCell.equal_range(cell);
        if (entry == end) rows.push_back(place + QStringList{Cli::tr("none"), {}, {}, {}, {}});
        for (; entry != end; ++entry) {
            const CellAccess& access = *entry->second;
            const auto [thread, block] = placeTexts(prepared, access.thread);
            rows.push_back(place + QStringList{nameOf(access.kind), fromUtf8(thread),
                                               fromUtf8(block),
                                               QString::number(static_cast<qint64>(access.thread)),
                                               QString::number(access.line)});
        }
    }
    printTable(rows, "lllllrr");
    if (found.complete) return;
    printLine(Cli::tr("This covers the %1 likeliest of %2 blocks. --all runs every one.")
                  .arg(fromUtf8(groupedDigits(found.blocksRun)),
                       fromUtf8(groupedDigits(prepared.launch().grid.count()))));
}

/// The cell of the main matrix, or else the first, with its writer or else its first reader.
Inspection inspectionOf(const MapContent& content, const std::vector<MatrixCell>& cells,
                        CellAccesses found, const Progress& progress) {
    const auto main = std::ranges::find(cells, content.mainMatrix(), &MatrixCell::matrix);
    const MatrixCell cell = main != cells.end() ? *main : cells.front();
    std::erase_if(found.accesses, [cell](const CellAccess& access) { return access.cell != cell; });
    Inspection inspection{.focus = {.cell = cell}, .byCell = true};
    if (!found.accesses.empty()) {
        const auto reads = [](const CellAccess& by) { return by.kind == sim::AccessKind::Read; };
        inspection = inspect(content.sampled, nullptr,
                             {std::ranges::min(found.accesses, {}, reads).thread, cell}, progress);
    }
    inspection.others = std::make_shared<CellAccesses>(std::move(found));
    return inspection;
}

/// By the choice's place among the names.
template <class Choice>
Choice choiceOf(const Arguments& arguments, const std::string& option,
                const std::vector<std::string>& names) {
    return static_cast<Choice>(std::ranges::find(names, arguments.choice(option, names)) -
                               names.begin());
}

Labels labelsFrom(const Arguments& arguments) {
    return choiceOf<Labels>(arguments, "--labels", {"auto", "value", "index", "thread", "none"});
}

/// Nothing unless --out names a GIF.
std::optional<AnimationOptions> animationFrom(const Arguments& arguments) {
    if (extensionOf(arguments.value("--out").value_or("")) != "gif") {
        for (const char* option :
             {"--step", "--seconds", "--one-block", "--source", "--inspector"}) {
            if (arguments.has(option)) throw Failure(message("map.animation-only", option));
        }
        return std::nullopt;
    }
    const std::string typed = arguments.value("--seconds").value_or("1");
    const double seconds = fromUtf8(typed).toDouble();
    if (!(seconds >= 0.05 && seconds <= 10)) throw Failure(message("map.seconds", typed));
    return AnimationOptions{
        choiceOf<StepSize>(arguments, "--step", {"access", "warp", "barrier", "block"}),
        labelsFrom(arguments),
        arguments.has("--source"),
        arguments.has("--inspector"),
        arguments.has("--one-block"),
        seconds};
}

/// As a click in the window does.
void selectOnMap(MapContent& content, const std::string& typed, const Progress& progress) {
    const auto [focus, scope] =
        parsePlace(content.prepared(), content.mainMatrix(), fromUtf8(typed));
    content.inspection = inspect(content.sampled, nullptr, focus, progress);
    content.footprint = footprintOf(content.inspection, scope);
    if (focus.cell)
        content.explanation = explain(content.sampled, nullptr, {*focus.cell}, progress);
}

void saveMap(MapContent& content, const Arguments& arguments, const Progress& progress) {
    const auto application = startOffscreen();
    content.colourBy = choiceOf<ColourBy>(arguments, "--colour", colourNames);
    content.labels = labelsFrom(arguments);
    content.theme = Theme::of(arguments.has("--dark"));
    content.order = BlockOrder(content.launch().grid.count());
    const GridSample& gridSample = *content.sampled.gridSample;
    if (gridSample.stepsInGrid() <= pictureLimits.steps || arguments.has("--all")) {
        const CheckLimits limits{
            arguments.has("--all") ? gridSample.stepsInGrid() : pictureLimits.steps,
            pictureLimits.storedBytes};
        content.report =
            std::make_shared<CheckReport>(check(content.launch(), gridSample, limits, progress));
    }
    content.finalValues = finalValuesOf(content.prepared(), gridSample, progress);
    content.showBlock();
    MapSide side{content, MapLayout(content)};
    side.layout.setPage({QPointF(), pageSize});
    if (!content.inspection.focus.isEmpty()) {
        const double cell =
            arguments.has("--select") ? side.layout.cellThatShowsBlocks(content) : 24;
        side.layout.reveal(content.inspection, arguments.has("--whole") ? 0 : cell);
    }
    const std::string path = arguments.value("--out").value();
    if (auto animation = animationFrom(arguments)) {
        if (!arguments.has("--step")) animation->step = usualStepFor(content.sampled);
        animation->pinned = content.inspection.focus.thread;
        if (saveGif(side, *animation, path, progress) == mostFrames)
            printMessage(
                Cli::tr("The GIF ends at %1 frames. Choose a longer --step, or --one-block.")
                    .arg(mostFrames));
        return;
    }
    mapView(side, progress);
    savePicture(pictureOf({side}), path);
}

/// A map shows most mistakes. It cannot show that the launch stopped short, or an address that is
/// in no matrix. Of a large launch, two blocks are looked at.
void sayWhatIsNotMapped(const MapContent& content, const Progress& progress) {
    const GridSample& gridSample = *content.sampled.gridSample;
    const CheckLimits limits{
        gridSample.stepsInGrid() <= pictureLimits.steps ? pictureLimits.steps : 0,
        pictureLimits.storedBytes};
    const auto findings = content.report
                              ? content.report->findings
                              : check(content.launch(), gridSample, limits, progress).findings;
    for (const Finding& finding : findings) {
        if (finding.kind == FindingKind::StepLimit || finding.kind == FindingKind::Trap ||
            (finding.kind == FindingKind::OutOfBounds && finding.matrix < 0)) {
            return printMessage(wordsFor(describe(finding)));
        }
    }
}

int map(const Arguments& arguments) {
    const auto out = arguments.value("--out");
    const auto typedCell = arguments.value("--cell");
    arguments.choice("--colour", colourNames);
    labelsFrom(arguments);
    animationFrom(arguments);
    if (arguments.has("--select") && !out) throw Failure(message("map.select-needs-out"));
    const Launch launch = resolve(sceneFrom(arguments));
    if (arguments.has("--all")) requireSimulable(launch);

    TerminalProgress shown(Cli::tr("Mapping"));
    MapContent content{sampleLaunch(launch)};
    const bool listed = typedCell || !out || arguments.has("--json");
    const auto cells = typedCell ? cellsAt(content, parseCell(*typedCell, "--cell"))
                       : listed  ? everyCell(launch)
                                 : std::vector<MatrixCell>();
    const Search search =
        arguments.has("--all") || !typedCell ? Search::Everywhere : Search::Likely;
    const CellAccesses found = listed
                                   ? findAccesses(content.prepared(), *content.sampled.gridSample,
                                                  nullptr, cells, search, shown.progress())
                                   : CellAccesses();
    if (const auto place = arguments.value("--select")) {
        selectOnMap(content, *place, shown.progress());
    } else if (out && typedCell) {
        content.inspection = inspectionOf(content, cells, found, shown.progress());
    }
    if (out) saveMap(content, arguments, shown.progress());
    if (listed) {
        arguments.has("--json") ? printJson(content.prepared(), found)
                                : printAccesses(content.prepared(), cells, found);
    }
    sayWhatIsNotMapped(content, shown.progress());
    return 0;
}

}  // namespace

Command mapCommand() {
    return {"map", Cli::tr("Show which threads touch which cells"),
            sceneOptions({
                {"--cell", Cli::tr("Only this cell of each matrix: column, then row"), "5,2"},
                flag("--json", Cli::tr("Print JSON in place of a table")),
                flag("--all",
                     Cli::tr("In a large launch, run every block and not just the likely ones")),
                outputOption("--out", Cli::tr("Save the picture, or as a GIF the playback"),
                             {pngPicture, svgPicture, pdfDocument, gifAnimation}),
                {"--select",
                 Cli::tr("Draw a block's or a warp's cells, or where a cell's value came from"),
                 "\"block 1,1\""},
                {"--colour", Cli::tr("What the picture's colours mean"),
                 fmt::to_string(fmt::join(colourIds, "|"))},
                {"--labels", Cli::tr("What the cells show"), "auto|value|index|thread|none"},
                {"--step", Cli::tr("What one frame of a GIF takes"), "access|warp|barrier|block"},
                {"--seconds", Cli::tr("How long a GIF shows each frame"), "0.5"},
                flag("--one-block", Cli::tr("Play only the selected block, or else the first")),
                flag("--source", Cli::tr("Show the source in a GIF, with the line marked")),
                flag("--inspector", Cli::tr("Show the followed thread's statements in a GIF")),
                flag("--whole",
                     Cli::tr("Draw the whole matrices, where --cell would zoom to the cell")),
                flag("--dark", Cli::tr("Draw on a dark ground")),
            }),
            map};
}

}  // namespace gridlens
