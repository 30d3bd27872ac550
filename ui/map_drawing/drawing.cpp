#include "ui/map_drawing/drawing.h"

#include <cmath>

#include "ui/words/words.h"

namespace gridlens {

void Canvas::setFont(int pixels, bool bold) const {
    QFont font = painter.font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    painter.setFont(font);
}

double Canvas::widthOf(const QString& text) const {
    return QFontMetricsF(painter.font()).horizontalAdvance(text);
}

void Canvas::write(const QRectF& rect, int alignment, const QString& text,
                   const QColor& colour) const {
    painter.setPen(colour);
    painter.drawText(rect, alignment | Qt::TextSingleLine | Qt::TextDontClip, text);
}

void Canvas::hatch(const QRectF& rect, const QColor& colour) const {
    constexpr double spacing = 7;
    QList<QLineF> lines;
    // Each line is where x + y has one value, so the hatching of neighbouring cells joins up.
    const auto first = static_cast<int>(std::ceil((rect.left() + rect.top()) / spacing));
    for (int line = first; line * spacing < rect.right() + rect.bottom(); ++line) {
        const double sum = line * spacing;
        const double left = std::max(rect.left(), sum - rect.bottom());
        const double right = std::min(rect.right(), sum - rect.top());
        lines.append({left, sum - left, right, sum - right});
    }
    painter.setPen(QPen(colour, 1));
    painter.drawLines(lines);
}

QString valueText(ScalarType type, std::uint64_t bits) {
    const double value = type.valueOf(bits);
    if (!type.isFloat()) return fromUtf8(type.text(bits));
    return value == std::floor(value) && std::abs(value) < 1e7 ? QString::number(value, 'f', 0)
                                                               : QString::number(value, 'g', 4);
}

void drawMap(QPainter& painter, const MapContent& content, const MapLayout& layout) {
    painter.fillRect(layout.page(), content.theme.paper);
    if (!content.sampled.prepared) return;
    const Colouring colouring(content, layout);
    QStringList labelKey;
    const Canvas canvas{painter, content, layout, colouring, content.theme, labelKey};
    for (const Pane& pane : layout.panes()) {
        if (!pane.isShown()) continue;
        const Samples samples(canvas, pane);
        drawCells(canvas, pane, samples);
        drawFindings(canvas, pane, samples);
        const bool showsIndices = drawLabels(canvas, pane, samples);
        drawMarks(canvas, pane, samples);
        drawFrame(canvas, pane, showsIndices);
    }
    drawStrip(canvas);
    drawLegend(canvas);
}

}  // namespace gridlens
