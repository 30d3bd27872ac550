#include "ui/data_files/picture_file.h"

#include <QBuffer>
#include <QImageReader>

#include <algorithm>

#include <cstring>

namespace gridlens {
namespace {

QImage::Format formatFor(int channels) {
    return channels == 1   ? QImage::Format_Grayscale8
           : channels == 3 ? QImage::Format_RGB888
                           : QImage::Format_RGBA8888;
}

/// Qt fills the missing part of a JPEG with grey, and reports no error.
bool isJpegCutShort(std::string_view bytes) {
    const auto byteAt = [bytes](std::size_t at) { return static_cast<std::uint8_t>(bytes[at]); };
    constexpr std::uint8_t startOfScan = 0xda;
    std::size_t at = 2;  // The segments before the scan may hold a thumbnail with its own end mark.
    while (at + 4 <= bytes.size() && byteAt(at + 1) != startOfScan)
        at += byteAt(at + 1) == 0xff ? 1 : 2 + 256 * byteAt(at + 2) + byteAt(at + 3);
    return bytes.find("\xff\xd9", at) == std::string_view::npos;
}

}  // namespace

LoadedCells readPictureFile(const std::string& bytes, const std::string& file) {
    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer device(&data);
    QImageReader reader(&device);
    reader.setAutoTransform(true);
    const QByteArray format = reader.format();
    if (!QByteArrayList{"png", "jpeg", "jpg", "pgm", "ppm"}.contains(format))
        throw Failure(message("data.not-a-picture", file));
    if (const Dim3 size{reader.size().width(), reader.size().height()};
        size.x * size.y > mostPixels)
        throw Failure(message("data.too-many-pixels", file, size, mostPixels));
    QImageReader::setAllocationLimit(8 * mostPixels >> 20);  // In MiB, at 16 bits a channel.
    QImage image = reader.read();
    if (image.isNull() || (format.startsWith("jp") && isJpegCutShort(bytes)))
        throw Failure(message("data.damaged", file));

    LoadedCells cells{.shape = {image.width(), image.height()},
                      .type = uint8,
                      .channels = image.hasAlphaChannel() ? 4
                                  : image.isGrayscale()   ? 1
                                                          : 3};
    image.convertTo(formatFor(cells.channels));
    cells.bytes.reserve(cells.shape.count() * cells.channels);
    for (int row = 0; row < image.height(); ++row)
        cells.bytes.append(reinterpret_cast<const char*>(image.constScanLine(row)),
                           cells.shape.x * cells.channels);
    return cells;
}

std::string writePictureFile(const Buffer& buffer, std::string_view cells,
                             const std::string& format) {
    const int channels = std::max(1, buffer.pictureChannels);
    const Dim3 size{buffer.shape.x / channels, buffer.shape.y * buffer.shape.z};
    QImage image(static_cast<int>(size.x), static_cast<int>(size.y), formatFor(channels));
    const ScalarType type = buffer.type;
    for (int row = 0; row < image.height(); ++row) {
        std::uint8_t* line = image.scanLine(row);
        for (std::int64_t column = 0; column < buffer.shape.x; ++column) {
            std::uint64_t bits = 0;
            std::memcpy(&bits, &cells[(row * buffer.shape.x + column) * type.bytes], type.bytes);
            line[column] = levelOf(type, bits);
        }
    }
    QBuffer saved;
    if (!image.save(&saved, format.c_str(), format.starts_with("jp") ? 95 : -1))
        throw Failure(message("data.not-saved-as-picture", buffer.name, size));
    return saved.data().toStdString();
}

}  // namespace gridlens
