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

protected:
    void changeEvent(QEvent* event) override;

private:
    void append(const ProgramOutput::Piece& piece);

    QPlainTextEdit* text_;
    QLineEdit* input_;
    std::vector<ProgramOutput::Piece> pieces_;  ///< To colour them anew.
    qsizetype column_ = 0;
};

}  // namespace gridlens
