#include "ui/exercises/card.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include "ui/exercises/progress_store.h"
#include "ui/theme/fixed_size.h"
#include "ui/theme/ink.h"
#include "ui/theme/theme.h"
#include "ui/words/words.h"

namespace gridlens::exercises {
namespace {

/// In the large type of presenting, the card has no room for its controls.
void keepFontSize(QWidget& control) {
    control.setFont(atFixedSize(control.font()));
}

}  // namespace

Card::Card(const QString& name, const QString& spoken, const ProgressStore& progressStore)
    : progressStore_(progressStore),
      list_(new QComboBox),
      middle_(new QHBoxLayout),
      foot_(new QVBoxLayout) {
    setObjectName(name);
    setAccessibleName(spoken);
    setFrameShape(QFrame::StyledPanel);
    list_->setObjectName(name + "List");
    list_->setAccessibleName(spoken);
    list_->setMaxVisibleItems(24);
    list_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QFont bold;
    bold.setBold(true);
    list_->setFont(bold);
    keepFontSize(*list_);
    connect(list_, &QComboBox::activated, this, &Card::chosen);
    auto* close = new QToolButton;
    close->setObjectName(name + "Close");
    close->setText(QStringLiteral("×"));
    close->setAutoRaise(true);
    close->setToolTip(tr("Stop practising"));
    close->setAccessibleName(close->toolTip());
    connect(close, &QToolButton::clicked, this, &Card::closeWanted);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 6);
    column->setSpacing(5);
    auto* heading = new QHBoxLayout;
    column->addLayout(heading);
    heading->addWidget(list_, 1);
    heading->addWidget(close);
    text_ = addLabel(*column, name + "Text", Qt::RichText);
    column->addLayout(middle_);
    verdict_ = addLabel(*column, name + "Verdict", Qt::PlainText);
    verdict_->setFont(bold);
    details_ = addLabel(*column, name + "Details", Qt::PlainText);
    column->addLayout(foot_);
    unsaved_ = addLabel(*column, name + "Unsaved", Qt::PlainText);
    connect(&progressStore, &ProgressStore::saved, this, &Card::showLogbookProblem);
    showLogbookProblem();
    hide();
}

QLabel* Card::addLabel(QBoxLayout& column, const QString& name, Qt::TextFormat format) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(format);
    label->setWordWrap(true);
    column.addWidget(label);
    return label;
}

QPushButton* Card::addButton(QBoxLayout& row, const char* name, const QString& text) {
    auto* button = new QPushButton(text, this);
    button->setObjectName(name);
    button->setAutoDefault(true);  // Enter presses it when it has the focus.
    keepFontSize(*button);
    row.addWidget(button);
    return button;
}

void Card::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && !isHidden()) refresh();
    QFrame::changeEvent(event);
}

void Card::setChoices(const QStringList& titles, int current) {
    while (list_->count() > titles.size()) list_->removeItem(list_->count() - 1);
    for (int i = 0; i < titles.size(); ++i) {
        if (i == list_->count()) list_->addItem({});
        list_->setItemText(i, titles[i]);
    }
    list_->setCurrentIndex(current);
}

void Card::setText(const QString& html) {
    text_->setText(html);
}

QColor Card::colourOf(Tone tone) const {
    const Theme theme = Theme::of(palette());
    return std::array{theme.ink, theme.faintInk, theme.good, theme.error}.at(
        static_cast<std::size_t>(tone));
}

void Card::setVerdict(Tone tone, const QString& verdict, const QString& details) {
    verdict_->setText(verdict);
    setInk(*verdict_, colourOf(tone));
    verdict_->setVisible(!verdict.isEmpty());
    details_->setText(details);
    details_->setVisible(!details.isEmpty());
    setAccessibleDescription(verdict + u' ' + details);
}

void Card::showLogbookProblem() {
    const auto& problem = progressStore_.file().problem();
    unsaved_->setVisible(problem.has_value());
    if (problem)
        unsaved_->setText(tr("Your progress is not being saved. %1").arg(wordsFor(*problem)));
}

}  // namespace gridlens::exercises
