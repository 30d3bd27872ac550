#include "ui/map_drawing/drawing.h"
#include "ui/words/shape_text.h"

namespace gridlens {
namespace {

/// Puts entries down from left to right, and leaves out those that have no room.
class Legend {
public:
    explicit Legend(const Canvas& canvas) : canvas_(canvas), room_(canvas.layout.legendRect()) {
        canvas.setFont(11);
    }

    template <class Draw>
    void add(double swatchWidth, const QString& text, Draw draw) {
        const double gap = swatchWidth > 0 ? 4 : 0;
        const double width = swatchWidth + gap + canvas_.widthOf(text);
        if (width > room_.width()) return;
        draw(QRectF(room_.left(), room_.center().y() - 6, swatchWidth, 12));
        canvas_.write(room_.adjusted(swatchWidth + gap, 0, 0, 0), Qt::AlignLeft | Qt::AlignVCenter,
                      text, canvas_.theme.faintInk);
        room_.setLeft(room_.left() + width + (swatchWidth > 0 ? 12 : 4));
    }

    void addText(const QString& text) {
        add(0, text, [](const QRectF&) {});
    }

    template <class ColourOf>
    void addColours(int count, double width, const QString& text, ColourOf colourOf) {
        add(count * width, text, [&](const QRectF& swatch) {
            for (int i = 0; i < count; ++i)
                canvas_.painter.fillRect(
                    QRectF(swatch.left() + i * width, swatch.top(), width, swatch.height()),
                    QColor(colourOf(i)));
        });
    }

    void addRamp(const QString& low, const QString& high) {
        addText(low);
        addColours(16, 4, high, [](int step) { return Theme::ramp(step / 15.0); });
    }

    void addOutline(const QString& text, const QPen& pen) {
        add(12, text, [&](const QRectF& swatch) {
            canvas_.painter.setPen(pen);
            canvas_.painter.setBrush(Qt::NoBrush);
            canvas_.painter.drawRect(swatch);
        });
    }

private:
    const Canvas& canvas_;
    QRectF room_;
};

void explainColours(const Canvas& canvas, Legend& legend) {
    const Launch& launch = canvas.content.launch();
    const auto categories = [&](std::int64_t count, const QString& text) {
        legend.addColours(static_cast<int>(std::min<std::int64_t>(count, Theme::categories)), 7,
                          text, [&](int number) { return canvas.theme.category(number); });
    };
    const Dim3 patch = canvas.colouring.patch();
    const Colouring& colouring = canvas.colouring;
    const auto swatch = [&legend](QRgb colour, const QString& text) {
        legend.addColours(1, 12, text, [colour](int /*number*/) { return colour; });
    };
    if (canvas.content.footprint && colouring.mode() == ColourBy::Block) {
        const bool isPhase = canvas.content.moment.has_value();
        swatch(colouring.readColour(),
               isPhase ? MapText::tr("read in this phase") : MapText::tr("read"));
        swatch(colouring.writeColour(), MapText::tr("written"));
        if (colouring.showsHalo())
            swatch(colouring.thirdColour(), MapText::tr("halo: read, but outside its own cells"));
        return;
    }
    switch (colouring.mode()) {
        case ColourBy::Reads: {
            const AccessMap* counts = canvas.content.counted(MapCount::Reads);
            const QString most = MapText::tr("read %1 times").arg(colouring.mostReads());
            if (colouring.mostReads() <= 1)
                return swatch(colouring.readsColour(1), MapText::tr("read once"));
            return legend.addRamp(MapText::tr("read once"),
                                  counts != nullptr && counts->countedAll
                                      ? most
                                      : MapText::tr("%1 by the blocks that have run").arg(most));
        }
        case ColourBy::Divergence:
            swatch(colouring.divergenceColour(0), MapText::tr("the warp stays together"));
            return swatch(colouring.divergenceColour(1),
                          MapText::tr("it diverges; stronger is more often"));
        case ColourBy::Bank:
        case ColourBy::Block:
            categories(launch.grid.count(), patch.count() == 1
                                                ? MapText::tr("one colour per block")
                                                : MapText::tr("one colour per %1 blocks")
                                                      .arg(shapeText(patch, launch.grid.axes())));
            break;
        case ColourBy::Warp:
            return categories(divideRoundingUp(launch.block.count(), warpSize),
                              MapText::tr("one colour per warp of 32 threads"));
        case ColourBy::Thread:
            return legend.addRamp(
                MapText::tr("thread 0"),
                MapText::tr("thread %1 of its block").arg(launch.block.count() - 1));
        case ColourBy::Lane:
            legend.addText(MapText::tr("lane 0"));
            return legend.addColours(warpSize, 4, MapText::tr("lane 31 of its warp"),
                                     [&](int lane) { return colouring.laneColour(lane); });
        case ColourBy::Order:
            return legend.addRamp(MapText::tr("first"),
                                  MapText::tr("last, in one of the orders that a GPU may take"));
        case ColourBy::Value:
            return legend.addRamp(MapText::tr("least"), MapText::tr("greatest in view"));
        case ColourBy::Cost:
            return legend.addRamp(MapText::tr("0%"),
                                  MapText::tr("100% of the warp's request was needed"));
    }
    if (canvas.content.sampled.firstBlock && colouring.mode() == ColourBy::Bank) {
        legend.addColours(8, 5, MapText::tr("banks"),
                          [&](int bank) { return canvas.colouring.bankColour(bank); });
    }
}

void explainFindings(const Canvas& canvas, Legend& legend) {
    QStringList explained{QString()};
    for (const Finding& finding : canvas.content.findings()) {
        const QString meaning = meaningOfMark(finding);
        if (explained.contains(meaning)) continue;
        explained << meaning;
        legend.add(20, meaning, [&](const QRectF& swatch) {
            markAs(canvas, finding, {swatch.adjusted(0, -2, 0, 2)});
        });
    }
}

}  // namespace

void drawLegend(const Canvas& canvas) {
    Legend legend(canvas);
    explainFindings(canvas, legend);
    explainColours(canvas, legend);
    if (canvas.layout.footer() == Footer::Tree) {
        const Colouring& colouring = canvas.colouring;
        const std::array colours{colouring.readColour(), colouring.writeColour(),
                                 colouring.thirdColour()};
        legend.addColours(3, 10, MapText::tr("in the tree: input, write, shuffle"),
                          [&colours](int kind) { return colours.at(kind); });
    }
    const MapContent& content = canvas.content;
    if (std::ranges::any_of(content.accessMaps, [](const AccessMapPtr& accessMap) {
            return !accessMap->idle.empty();
        })) {
        legend.add(12, MapText::tr("idle thread"), [&](const QRectF& swatch) {
            canvas.painter.fillRect(swatch, canvas.theme.blank);
            canvas.hatch(swatch, canvas.theme.faintInk);
        });
    }
    if (content.moment) {
        legend.addOutline(MapText::tr("now"), QPen(canvas.theme.ink, 2));
        legend.addText(MapText::tr("× masked off") + QStringLiteral("  "));
    }
    if (content.marksThread() && content.inspection.trace &&
        !content.inspection.trace->accesses.empty()) {
        legend.addOutline(MapText::tr("reads"), QPen(canvas.theme.accent, 2, Qt::DotLine));
        legend.addOutline(MapText::tr("writes"), QPen(canvas.theme.accent, 2));
    }
    canvas.labelKey.removeDuplicates();
    if (canvas.labelKey.contains(MapText::tr("bold: value")))
        canvas.labelKey.removeAll(MapText::tr("numbers: value"));
    for (const QString& meaning : canvas.labelKey) legend.addText(meaning + "  ");
}

}  // namespace gridlens
