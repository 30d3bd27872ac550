#include "ui/map_drawing/map_picture.h"

#include "ui/document/playback.h"
#include "ui/map_drawing/drawing.h"
#include "ui/words/access_text.h"
#include "ui/words/shape_text.h"

namespace gridlens {
namespace {

constexpr int headingHeight = 46;

QString describeMoment(const PreparedLaunch& prepared, const Moment& moment) {
    const QString block = MapText::tr("Block %1, number %2 of %3 to run")
                              .arg(fromUtf8(toText(moment.recording->block, prepared.axes())),
                                   fromUtf8(groupedDigits(moment.turn + 1)),
                                   fromUtf8(groupedDigits(moment.order.blocks())));
    const Event* event = moment.current();
    if (event == nullptr)
        return moment.lastEvent() < 0 ? MapText::tr("%1, touches nothing.").arg(block)
                                      : MapText::tr("%1, is about to start.").arg(block);
    if (event->kind == Event::Kind::Barrier)
        return MapText::tr("%1: all have reached the barrier on line %2.")
            .arg(block)
            .arg(event->line);

    const QString deed =
        event->kind == Event::Kind::Print
            ? MapText::tr("prints")
            : verbFor(event->access) + " " + fromUtf8(prepared.matrices()[event->matrix].name);
    QString text =
        MapText::tr("%1: warp %2 %3 on line %4")
            .arg(block, QString::number(event->warp), deed, QString::number(event->line));
    const std::int64_t lanes = std::min<std::int64_t>(
        warpSize, prepared.launch().block.count() - std::int64_t{event->warp} * warpSize);
    const int active = std::popcount(event->lanes | event->refused);
    if (active < lanes)
        text = MapText::tr("%1, %2 of %3 lanes masked off")
                   .arg(text, QString::number(lanes - active), QString::number(lanes));
    if (moment.recording->truncated && moment.event == moment.lastEvent())
        text = MapText::tr("%1; the block's later steps are left out").arg(text);
    return text + ".";
}

QString headingOf(const Launch& launch) {
    const QString shapes =
        MapText::tr("grid %1, block %2").arg(shapeText(launch.grid), shapeText(launch.block));
    const QString id = fromUtf8(launch.kernel().id);
    return launch.kernel().recipe.size
               ? MapText::tr("%1: size %2, %3").arg(id, shapeText(launch.size), shapes)
               : id + ": " + shapes;
}

void drawSide(QPainter& painter, const MapSide& side) {
    const Theme& theme = side.content.theme;
    const QRectF page = side.layout.page();
    painter.fillRect(QRectF(0, 0, page.width(), headingHeight), theme.paper);
    const auto write = [&](int top, int pixels, bool bold, const QString& text) {
        QFont font = painter.font();
        font.setPixelSize(pixels);
        font.setBold(bold);
        painter.setFont(font);
        painter.setPen(theme.ink);
        const QRectF line(8, top, page.width() - 16, 20);
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                         QFontMetricsF(font).elidedText(text, Qt::ElideRight, line.width()));
    };
    write(5, 15, true, headingOf(side.content.launch()));
    write(25, 12, false, captionOf(side.content));
    painter.translate(0, headingHeight);
    drawMap(painter, side.content, side.layout);
    painter.translate(page.width(), -headingHeight);
}

std::filesystem::path framePath(const std::filesystem::path& folder, int number) {
    return folder / QStringLiteral("frame-%1.png").arg(number, 3, 10, QChar(u'0')).toStdString();
}

}  // namespace

QString captionOf(const MapContent& content) {
    if (content.moment) return describeMoment(content.prepared(), *content.moment);
    const auto& [focus, trace, byCell, others] = content.inspection;
    if (!trace) return {};
    const auto [thread, block] = placeTexts(content.prepared(), focus.thread);
    const QString who = MapText::tr("Thread %1 of block %2").arg(fromUtf8(thread), fromUtf8(block));
    const ThreadAccess* access = focus.cell ? trace->accessTo(*focus.cell) : nullptr;
    if (access == nullptr) return who;
    const Matrix& matrix = content.prepared().matrices()[access->cell.matrix];
    return MapText::tr("%1 %2 %3, the cell at %4.")
        .arg(who, verbFor(access->kind), fromUtf8(matrix.textOf(access->cell.index)),
             fromUtf8(toText(matrix.cellAt(access->cell.index), matrix.shape.axes())));
}

Picture pictureOf(const std::vector<MapSide>& sides) {
    Picture picture{.description = captionOf(sides.front().content), .size = {0, 0}};
    QStringList headings;
    for (const MapSide& side : sides) {
        const QSize page = side.layout.page().size().toSize();
        picture.size = {picture.size.width() + page.width(),
                        std::max(picture.size.height(), page.height() + headingHeight)};
        headings << headingOf(side.content.launch());
    }
    picture.title = headings.join("; ");
    picture.paint = [sides, size = picture.size](QPaintDevice& device) {
        QPainter painter(&device);
        painter.fillRect(QRect({}, size), sides.front().content.theme.paper);
        for (const MapSide& side : sides) drawSide(painter, side);
    };
    return picture;
}

void mapView(MapSide& side, const Progress& progress) {
    MapContent& content = side.content;
    mapAccesses(
        content.prepared(), *content.sampled.gridSample,
        content.report ? content.report->index.get() : nullptr, side.layout.request(content),
        [&content](const AccessMapPtr& part) { content.accessMaps = {part}; }, progress);
}

int saveFrames(MapSide side, StepSize stride, ThreadNumber pinned,
               const std::filesystem::path& folder, const Progress& progress) {
    if (std::error_code error; std::filesystem::exists(framePath(folder, 1), error)) {
        throw Failure(message("frames.exist", folder.string()));
    }
    MapContent& content = side.content;
    const PreparedLaunch& prepared = content.prepared();
    mapView(side, progress);
    Moment moment = content.moment && !content.moment->atEnd()
                        ? *content.moment
                        : momentAt(prepared, {content.order}, 0, progress);
    for (int frame = 1;; ++frame) {
        content.moment = moment;
        content.inspection =
            inspect(content.sampled, nullptr, {threadToFollow(prepared, moment, pinned)}, progress);
        content.showSharedArrays();
        savePicture(pictureOf({side}), framePath(folder, frame));
        progress.report(std::max(moment.share(), static_cast<double>(frame) / mostFrames));
        if (moment.atEnd() || frame == mostFrames) return frame;
        moment = stepped(prepared, moment, stride, true, progress);
    }
}

}  // namespace gridlens
