#pragma once

#include <QString>
#include <QStringDecoder>

#include <mutex>
#include <vector>

#include "app/system/child_process.h"

namespace gridlens {

/// Carries what a program prints from its thread to the window's. However much that is, it keeps
/// only the start and the end.
class ProgramOutput {
public:
    static constexpr std::int64_t headBytes = 512 << 10;
    static constexpr std::size_t tailBytes = 16 << 10;

    enum class Voice : std::uint8_t { Output, Errors, Typed, Remark };

    struct Piece {
        Voice voice = Voice::Output;
        QString text;
    };

    /// On any thread.
    void add(Stream stream, std::string_view bytes);
    /// What has come since the last call. The end of a long output waits for `ended`.
    std::vector<Piece> take(bool ended);

private:
    std::mutex mutex_;
    std::vector<Piece> waiting_;
    std::array<QStringDecoder, 2> decoders_{QStringDecoder(QStringDecoder::Utf8),
                                            QStringDecoder(QStringDecoder::Utf8)};
    std::int64_t bytes_ = 0;
    std::int64_t bytesPastHead_ = 0;
    std::string tail_;
};

}  // namespace gridlens
