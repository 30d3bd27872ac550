#include "ui/document/program_output.h"

#include <QCoreApplication>

#include "ui/words/bytes_text.h"
#include "ui/words/words.h"

namespace gridlens {

void ProgramOutput::add(Stream stream, std::string_view bytes) {
    const std::scoped_lock lock(mutex_);
    if (bytes_ >= headBytes) {
        bytesPastHead_ += std::ssize(bytes);
        tail_ += bytes;
        tail_.erase(0, tail_.size() - std::min(tail_.size(), tailBytes));
        return;
    }
    bytes_ += std::ssize(bytes);
    const Voice voice = stream == Stream::Errors ? Voice::Errors : Voice::Output;
    if (waiting_.empty() || waiting_.back().voice != voice) waiting_.push_back({voice});
    waiting_.back().text += QString(
        decoders_.at(static_cast<int>(stream))(QByteArrayView(bytes.data(), std::ssize(bytes))));
}

std::vector<ProgramOutput::Piece> ProgramOutput::take(bool ended) {
    const std::scoped_lock lock(mutex_);
    if (ended && bytesPastHead_ > std::ssize(tail_)) {
        waiting_.push_back(
            {Voice::Remark,
             QCoreApplication::translate("ProgramOutput", "\n… %1 are left out here …\n")
                 .arg(bytesText(bytesPastHead_ - std::ssize(tail_)))});
    }
    if (ended) {
        waiting_.push_back({Voice::Output, fromUtf8(std::exchange(tail_, {}))});
        bytesPastHead_ = 0;
    }
    return std::exchange(waiting_, {});
}

}  // namespace gridlens
