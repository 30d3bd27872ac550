#pragma once

#include <QListWidget>

#include "ui/document/selection.h"

namespace gridlens {

class Document;

/// The mistakes that the checks found, and how much of the launch they cover.
class FindingsPanel : public QListWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(Document& document, QWidget* parent = nullptr);

Q_SIGNALS:
    /// A finding was chosen: this is a thread or a cell that shows it.
    void chosen(const gridlens::Focus& focus);

protected:
    void changeEvent(QEvent* event) override;

private:
    std::vector<Finding> findings() const;
    void refill();
    void offerFix(const Finding& finding, const GuessedCause& cause);
    void choose(const QListWidgetItem* item);
    QString coverage() const;

    Document& document_;
};

}  // namespace gridlens
