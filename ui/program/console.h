#pragma once

#include <QWidget>

#include "ui/document/program_output.h"

class QLineEdit;
class QPlainTextEdit;

namespace gridlens {

class ProgramRun;

/// What the program prints, and while it runs a line for what it reads.
class Console : public QWidget {
    Q_OBJECT

public:
    explicit Console(ProgramRun& run, QWidget* parent = nullptr);

private:
    void refill();
    void append(const ProgramOutput::Piece& piece);

    const ProgramRun& run_;
    QPlainTextEdit* text_;
    QLineEdit* input_;
    qsizetype column_ = 0;
};

}  // namespace gridlens
