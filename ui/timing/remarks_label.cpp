#include "ui/timing/remarks_label.h"

#include "ui/chart_view/plain_tip.h"

namespace gridlens {

RemarksLabel::RemarksLabel(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setMinimumWidth(1);  // A long path must not widen the window.
}

void RemarksLabel::setRemarks(const QStringList& remarks) {
    remarks_ = remarks;
    setVisible(!remarks.isEmpty());
    fit();
}

void RemarksLabel::fit() {
    const QSize room(parentWidget()->width() - 2 * x(), parentWidget()->height() / 6);
    const QString all = remarks_.join(u'\n');
    setText(all);
    for (auto count = remarks_.size() - 1;
         count > 0 && heightForWidth(room.width()) > room.height(); --count)
        setText(remarks_.first(count).join(u'\n') + QStringLiteral(" …"));
    setToolTip(text() == all ? QString() : asPlainTip(all, true));
}

}  // namespace gridlens
