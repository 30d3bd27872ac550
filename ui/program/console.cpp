#include "ui/program/console.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QToolButton>

#include "ui/document/program_run.h"
#include "ui/startup/fonts.h"
#include "ui/theme/controls.h"
#include "ui/theme/theme.h"

namespace gridlens {
namespace {

/// Qt lays out a whole line again each time it grows, so very long lines are split.
constexpr qsizetype longestLine = 4000;

}  // namespace

Console::Console(ProgramRun& run, QWidget* parent)
    : QWidget(parent),
      run_(run),
      text_(named("programOutput", new QPlainTextEdit, tr("The program's output"))),
      input_(named("programInput", new QLineEdit)) {
    text_->setReadOnly(true);
    text_->setUndoRedoEnabled(false);
    text_->setFrameShape(QFrame::NoFrame);
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setFont(monospaceFont());
    input_->setPlaceholderText(tr("If it asks for input, type here and press Enter"));
    auto* end = named("endInput", new QToolButton);
    end->setText(tr("End input"));
    auto* typing = new QWidget;
    makeRow(typing, {{input_, 1}, end}, {.margins = {2, 2, 2, 2}});
    makeColumn(this, {{text_, 1}, typing}, {.spacing = 0});
    typing->setVisible(run.takesInput());
    refill();

    connect(&run, &ProgramRun::printed, this, &Console::append);
    connect(&run, &ProgramRun::cleared, this, &Console::refill);
    connect(&run, &ProgramRun::changed, this,
            [&run, typing] { typing->setVisible(run.takesInput()); });
    connect(end, &QToolButton::clicked, &run, &ProgramRun::endInput);
    connect(input_, &QLineEdit::returnPressed, this, [this, &run] {
        run.type(input_->text());
        input_->clear();
    });
    onEvent(this, QEvent::FontChange, [this] { text_->setFont(monospaceFont()); });
    onEvent(this, QEvent::PaletteChange, [this] { refill(); });
}

void Console::refill() {
    text_->clear();
    column_ = 0;
    for (const ProgramOutput::Piece& piece : run_.transcript()) append(piece);
}

void Console::append(const ProgramOutput::Piece& piece) {
    QString broken;
    for (const QChar letter : piece.text) {
        if (column_ >= longestLine && letter != u'\n' && !letter.isLowSurrogate()) broken += u'\n';
        column_ = letter == u'\n' ? 0 : broken.endsWith(u'\n') ? 1 : column_ + 1;
        broken += letter;
    }
    const Theme theme = Theme::of(palette());
    QTextCharFormat format;
    format.setForeground(std::array{theme.ink, theme.error, theme.accent, theme.faintInk}.at(
        static_cast<std::size_t>(piece.voice)));
    QScrollBar* scroll = text_->verticalScrollBar();
    const bool follows = scroll->value() == scroll->maximum();
    QTextCursor cursor(text_->document());
    cursor.movePosition(QTextCursor::End);
    cursor.insertText(broken, format);
    if (follows) scroll->setValue(scroll->maximum());
}

}  // namespace gridlens
