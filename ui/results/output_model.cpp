#include "ui/results/output_model.h"

#include <QHash>

#include "ui/results/run_text.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

constexpr std::size_t mostLines = 50'000;

}  // namespace

/// A line that several calls make up belongs to the thread that began it.
std::vector<OutputModel::Line> OutputModel::linesOf(const std::vector<PrintedText>& printed) {
    std::vector<Line> lines;
    bool open = false;
    for (const auto& [thread, text] : printed) {
        for (std::string_view rest = text; !rest.empty() && lines.size() < mostLines;) {
            const auto part = rest.substr(0, rest.find('\n'));
            if (!open) lines.push_back({{}, thread});
            lines.back().text += fromUtf8(part);
            open = part.size() == rest.size();
            rest.remove_prefix(std::min(rest.size(), part.size() + 1));
        }
    }
    return lines;
}

void OutputModel::show(const std::vector<PrintedText>& printed, const RunReport* run) {
    if (run == nullptr) return reset(linesOf(printed));
    QHash<QString, ThreadNumber> printers;
    for (const auto& [text, thread] : linesOf(printed)) printers.insert(text, thread);
    std::vector<Line> lines;
    for (const QString& text : inputLines(*run)) lines.push_back({text});
    for (const Line& line : linesOf({{ThreadNumber::None, run->printed}})) {
        lines.push_back({line.text, printers.value(line.text, ThreadNumber::None)});
    }
    for (const QString& text : outputLines(*run)) lines.push_back({text});
    reset(std::move(lines));
}

void OutputModel::showUpTo(const PreparedLaunch& prepared, const std::vector<PrintedText>& printed,
                           const Moment& moment) {
    std::int64_t inThisBlock = 0;
    for (const Event& event : std::span(moment.recording->events).first(moment.event + 1)) {
        if (event.kind == Event::Kind::Print) inThisBlock += std::popcount(event.lanes);
    }
    std::vector<PrintedText> done;
    for (const PrintedText& text : printed) {
        const std::int64_t turn = moment.order.turnOf(prepared.blockNumberOf(text.thread));
        if (turn < moment.turn || (turn == moment.turn && inThisBlock-- > 0)) done.push_back(text);
    }
    showInOrder(prepared, std::move(done), moment.order);
}

void OutputModel::showInOrder(const PreparedLaunch& prepared, std::vector<PrintedText> printed,
                              const BlockOrder& order) {
    if (order.isShuffled()) {
        std::ranges::stable_sort(printed, {}, [&](const PrintedText& text) {
            return order.turnOf(prepared.blockNumberOf(text.thread));
        });
    }
    reset(linesOf(printed));
}

void OutputModel::reset(std::vector<Line> lines) {
    beginResetModel();
    lines_ = std::move(lines);
    endResetModel();
}

void OutputModel::light(ThreadNumber thread, const QColor& background) {
    lit_ = thread;
    litBackground_ = background;
    if (!lines_.empty()) Q_EMIT dataChanged(index(0), index(rowCount() - 1), {Qt::BackgroundRole});
}

ThreadNumber OutputModel::threadAt(const QModelIndex& index) const {
    return index.isValid() ? lines_[index.row()].thread : ThreadNumber::None;
}

QModelIndex OutputModel::firstLineOf(ThreadNumber thread) const {
    const auto found = std::ranges::find(lines_, thread, &Line::thread);
    return thread == ThreadNumber::None || found == lines_.end()
               ? QModelIndex()
               : index(static_cast<int>(found - lines_.begin()));
}

int OutputModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(lines_.size());
}

QVariant OutputModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const Line& line = lines_[index.row()];
    if (role == Qt::DisplayRole) return line.text;
    if (role == Qt::BackgroundRole && line.thread == lit_ && lit_ != ThreadNumber::None)
        return litBackground_;
    return {};
}

}  // namespace gridlens
