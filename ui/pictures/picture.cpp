#include "ui/pictures/picture.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include <algorithm>

#include "app/message/message.h"
#include "app/system/files.h"

namespace gridlens {
namespace {

constexpr int pixelsPerInch = 96;

void writePng(const Picture& picture, QIODevice& file) {
    if (!imageOf(picture).save(&file, "png")) {
        throw Failure(message("output.not-written"), Blame::Machine);
    }
}

void writeSvg(const Picture& picture, QIODevice& file) {
    const QSize size = picture.size;
    QBuffer drawn;
    QSvgGenerator svg;
    svg.setOutputDevice(&drawn);
    svg.setResolution(pixelsPerInch);
    svg.setSize(size);
    svg.setViewBox(QRect({}, size));
    svg.setTitle(picture.title.toHtmlEscaped());  // Qt writes these two as they are.
    svg.setDescription(picture.description.toHtmlEscaped());
    picture.paint(svg);
    // Qt passes on characters that XML does not allow, even escaped.
    static const QRegularExpression forbidden(
        QStringLiteral(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])"));
    file.write(QString::fromUtf8(drawn.data()).replace(forbidden, QStringLiteral(" ")).toUtf8());
}

void writePdf(const Picture& picture, QIODevice& file) {
    QPdfWriter pdf(&file);
    pdf.setTitle(picture.title);
    pdf.setCreator(QStringLiteral("GridLens " GRIDLENS_VERSION));
    pdf.setResolution(pixelsPerInch);
    pdf.setPageSize(QPageSize(QSizeF(picture.size) / pixelsPerInch, QPageSize::Inch, {},
                              QPageSize::ExactMatch));
    pdf.setPageMargins({});
    picture.paint(pdf);
}

}  // namespace

void requireExportable(const std::filesystem::path& path,
                       std::span<const std::string_view> formats) {
    if (std::ranges::find(formats, extensionOf(path)) == formats.end()) {
        std::string known;
        for (const auto format : formats) known.append(known.empty() ? "." : ", .").append(format);
        throw Failure(message("file.unknown-format", path.string(), known));
    }
    requireSavable(path);
}

QImage imageOf(const Picture& picture) {
    constexpr int sharpness = 2;  // To stay sharp on a slide.
    const QSize pixels = picture.pixels.isValid() ? picture.pixels : picture.size * sharpness;
    const double scale = static_cast<double>(pixels.width()) / picture.size.width();
    QImage image(pixels, QImage::Format_RGB32);
    image.fill(Qt::white);
    image.setDevicePixelRatio(scale);
    picture.paint(image);
    const double dots = picture.dotsPerInch > 0 ? picture.dotsPerInch : scale * pixelsPerInch;
    image.setDotsPerMeterX(qRound(dots / 0.0254));
    image.setDotsPerMeterY(qRound(dots / 0.0254));
    image.setText(QStringLiteral("Title"), picture.title);
    image.setText(QStringLiteral("Description"), picture.description);
    if (!picture.author.isEmpty()) image.setText(QStringLiteral("Author"), picture.author);
    return image;
}

void savePicture(const Picture& picture, const std::filesystem::path& path) {
    requireExportable(path, pictureFormats);
    const std::string format = extensionOf(path);
    const auto write = format == "png" ? writePng : format == "svg" ? writeSvg : writePdf;
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    write(picture, file);
    saveAtomically(path, file.data().toStdString());
}

}  // namespace gridlens
