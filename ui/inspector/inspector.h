#pragma once

#include <QTextBrowser>

namespace gridlens {

class Document;

/// The chosen thread: where it is, its formulas filled in, and the cells that it touches.
class Inspector : public QTextBrowser {
    Q_OBJECT

public:
    /// What else is shown. Summary: the kernel's summary while no thread is chosen. Hints: also how
    /// to point, pin and zoom, which an audience does not need.
    enum class Extras : std::uint8_t { None, Summary, Hints };

    explicit Inspector(Document& document, QWidget* parent = nullptr);

    void setExtras(Extras extras);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    Document& document_;
    QString html_;
    Extras extras_ = Extras::Hints;
};

}  // namespace gridlens
