#include "ui/lessons/worksheet_pdf.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include "app/system/files.h"
#include "ui/pictures/picture.h"
#include "ui/startup/fonts.h"
#include "ui/theme/theme.h"
#include "ui/words/sentences.h"
#include "ui/words/shape_text.h"

namespace gridlens {
namespace {

constexpr int dotsPerInch = 96;
constexpr int ruler = 22;  ///< The room for the numbers of rows and columns.

QFont sized(QFont font, int pixels, bool bold = false) {
    font.setPixelSize(std::max(pixels, 1));
    font.setBold(bold);
    return font;
}

/// Draws one page from the top down.
class SheetPainter {
    Q_DECLARE_TR_FUNCTIONS(SheetPainter)

public:
    SheetPainter(QPainter& painter, const Worksheet& sheet, bool isKey)
        : painter_(painter), sheet_(sheet), isKey_(isKey), room_(painter.viewport()) {}

    void paint(int number) {
        const Launch& launch = sheet_.launch;
        const QString name = fromUtf8(sheet_.matrix.name);
        const int axes = std::max(launch.grid.axes(), launch.block.axes());
        write((isKey_ ? tr("Key %1: %2") : tr("Sheet %1: %2"))
                  .arg(QString::number(number), fromUtf8(launch.kernel().id)),
              sized({}, 22, true));
        if (!isKey_) write(tr("Name: %1").arg(QString(40, u'_')));
        write(tr("%1 has %2 cells. A block has %3 threads, and the grid has %4 blocks.")
                  .arg(name, shapeText(sheet_.matrix.shape), shapeText(launch.block, axes),
                       shapeText(launch.grid, axes)));
        writeSource();
        write(joinSentences(
            {(sheet_.matrix.isOutput
                  ? tr("In each cell of %1, put its index in memory, and the blockIdx and "
                       "threadIdx of the thread that writes it.")
                  : tr("In each cell of %1, put its index in memory, and the blockIdx and "
                       "threadIdx of the first thread that reads it."))
                 .arg(name),
             tr("Cross out any cell that has no thread.")}));
        drawGrid();
        ask(tr("How many threads are launched?"), launch.threads());
        ask(tr("How many of them touch no cell?"), sheet_.idleThreads);
        ask(tr("How many cells of %1 have no thread?").arg(name), sheet_.untouchedCells);
    }

private:
    void write(const QString& text, const QFont& font = sized({}, 13),
               int flags = Qt::TextWordWrap) {
        painter_.setFont(font);
        painter_.setPen(Qt::black);
        QRect used;
        painter_.drawText(room_, flags, text, &used);
        room_.setTop(room_.top() + used.height() + 12);
    }

    void ask(const QString& question, std::int64_t answer) {
        write(question + "   " + (isKey_ ? fromUtf8(groupedDigits(answer)) : QString(8, u'_')));
    }

    /// Comments would give the answers away.
    void writeSource() {
        constexpr int mostLines = 30;
        QStringList lines = fromUtf8(sheet_.launch.kernel().source).split(u'\n');
        lines.removeIf([](const QString& line) {
            const QString bare = line.trimmed();
            return bare.isEmpty() || bare.startsWith(u"//") || bare.startsWith(u"#include");
        });
        if (lines.size() > mostLines) lines = lines.mid(0, mostLines) << QStringLiteral("…");
        write(lines.join(u'\n'), sized(monospaceFont(), lines.size() > 18 ? 9 : 12),
              Qt::TextExpandTabs);
    }

    void drawGrid() {
        constexpr double questionsHeight = 110;
        const auto columns = static_cast<double>(sheet_.columns);
        const auto rows = static_cast<double>(sheet_.rows());
        const QSizeF cell(std::min(110.0, (room_.width() - ruler - 2) / columns),
                          std::min(80.0, (room_.height() - ruler - questionsHeight) / rows));
        const QPointF origin = room_.topLeft() + QPointF(ruler, ruler);
        const Dim3 shape = sheet_.matrix.shape;
        for (std::int64_t index = 0; index < std::ssize(sheet_.owners); ++index) {
            const auto place = Dim3{sheet_.columns, sheet_.rows()}.at<Cell>(index);
            const QRectF box(origin + QPointF(static_cast<double>(place.x) * cell.width(),
                                              static_cast<double>(place.y) * cell.height()),
                             cell);
            drawCell(box, index);
            if (sheet_.columns != shape.x) continue;
            painter_.setFont(sized({}, 11));
            if (place.y == 0)
                painter_.drawText(QRectF(box.left(), box.top() - ruler, box.width(), ruler),
                                  Qt::AlignCenter, QString::number(place.x));
            if (place.x == 0)
                painter_.drawText(QRectF(box.left() - ruler, box.top(), ruler, box.height()),
                                  Qt::AlignCenter, QString::number(place.y % shape.y));
        }
        room_.setTop(qRound(origin.y() + rows * cell.height()) + 22);
    }

    void drawCell(const QRectF& box, std::int64_t index) {
        const Worksheet::Owner& owner = sheet_.owners[index];
        const bool owned = owner.blockNumber >= 0;
        if (isKey_ && owned)
            painter_.fillRect(box, QColor(theme_.faded(theme_.category(owner.blockNumber), 0.5)));
        painter_.setPen(Qt::black);
        painter_.drawRect(box);
        if (!isKey_) return;
        QString text = QStringLiteral("[%1]\n").arg(index);
        text += owned ? tr("block %1\nthread %2").arg(fromUtf8(owner.block), fromUtf8(owner.thread))
                      : QStringLiteral("✗");
        const QSizeF natural = QFontMetricsF(sized({}, 100)).size(0, text) * 1.1;
        const double scale =
            std::min(box.width() / natural.width(), box.height() / natural.height());
        painter_.setFont(sized({}, std::min(12, static_cast<int>(100 * scale))));
        painter_.drawText(box, Qt::AlignCenter, text);
    }

    QPainter& painter_;
    const Worksheet& sheet_;
    bool isKey_;
    QRect room_;
    Theme theme_ = Theme::of(false);
};

}  // namespace

void saveWorksheets(const std::vector<Worksheet>& sheets, const std::filesystem::path& path) {
    requireExportable(path, std::to_array<std::string_view>({"pdf"}));
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&file);
    pdf.setTitle(SheetPainter::tr("Which thread has which cell?"));
    pdf.setCreator(QStringLiteral("GridLens " GRIDLENS_VERSION));
    pdf.setResolution(dotsPerInch);
    pdf.setPageSize(QPageSize::A4);
    pdf.setPageMargins({18, 18, 18, 18}, QPageLayout::Millimeter);
    QPainter painter(&pdf);
    for (const bool isKey : {false, true}) {
        for (int at = 0; at < std::ssize(sheets); ++at) {
            if (isKey || at > 0) pdf.newPage();
            SheetPainter(painter, sheets[at], isKey).paint(at + 1);
        }
    }
    painter.end();
    saveAtomically(path, file.data().toStdString());
}

}  // namespace gridlens
