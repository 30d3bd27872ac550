#include "ui/window/map_tools.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

#include "ui/map/go_to.h"
#include "ui/map/map_view.h"
#include "ui/window/tab_corner.h"
#include "ui/words/words.h"

namespace gridlens {

namespace {

constexpr int spacing = 3;

int widthOf(const QWidget& tool) {
    return std::clamp(tool.sizeHint().width(), tool.minimumWidth(), tool.maximumWidth()) + spacing;
}

}  // namespace

MapTools::MapTools(MapView& map, const QList<QAction*>& actions, QWidget* parent)
    : QWidget(parent), map_(map), colour_(new QComboBox), place_(new QLineEdit) {
    colour_->setObjectName("colour");
    colour_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    colour_->setAccessibleName(tr("What the colours mean"));
    colour_->addItems({tr("Colour: block"), tr("Colour: warp"), tr("Colour: thread"),
                       tr("Colour: order"), tr("Colour: value"), tr("Colour: cost")});
    place_->setObjectName("goTo");
    place_->setAccessibleName(tr("Go to"));
    place_->setPlaceholderText(tr("Go to 5,2"));
    place_->setToolTip(
        tr("A cell: 5,2 or B 5,2\nAn index: [21]\nA thread's number: #25\nA thread and its block: "
           "(1,0) (1,1)"));
    place_->setMinimumWidth(64);
    place_->setMaximumWidth(104);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 2, 1);
    layout->setSpacing(spacing);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(colour_);
    layout->addWidget(place_);
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setObjectName(action->objectName() + "Button");
        button->setDefaultAction(action);
        button->setMinimumWidth(24);
        layout->addWidget(button);
    }
    connect(colour_, &QComboBox::currentIndexChanged, this, &MapTools::colourChanged);
    connect(place_, &QLineEdit::returnPressed, this, &MapTools::goTo);
    connect(place_, &QLineEdit::textEdited, this, [this] { Q_EMIT placeRefused({}); });
}

int MapTools::widthOfAll() const {
    int sum = 0;
    for (int at = 0; at < layout()->count(); ++at) sum += widthOf(*layout()->itemAt(at)->widget());
    return sum;
}

QSize MapTools::sizeHint() const {
    return {std::min(widthOfAll(), roomInCorner(*this)), QWidget::sizeHint().height()};
}

/// The buttons that give way have keys and menu entries too.
void MapTools::resizeEvent(QResizeEvent* /*event*/) {
    int lacking = widthOfAll() - width() - (place_->maximumWidth() - place_->minimumWidth());
    for (const auto& names :
         {QStringList{"saveMapButton"}, QStringList{"zoomOutButton", "zoomInButton"}}) {
        const bool fits = lacking <= 0;
        for (const QString& name : names) {
            auto* button = findChild<QWidget*>(name);
            button->setVisible(fits);
            lacking -= widthOf(*button);
        }
    }
}

ColourBy MapTools::colourBy() const {
    return static_cast<ColourBy>(colour_->currentIndex());
}

void MapTools::setColourBy(ColourBy mode) {
    colour_->setCurrentIndex(static_cast<int>(mode));
}

void MapTools::focusGoTo() {
    place_->setFocus();
    place_->selectAll();
}

void MapTools::goTo() {
    const MapContent& content = map_.content();
    if (!content.sampled.prepared || place_->text().trimmed().isEmpty()) return;
    try {
        map_.goTo(parsePlace(content.prepared(), content.mainMatrix(), place_->text()));
        map_.setFocus();
    } catch (const Failure& failure) {
        Q_EMIT placeRefused(wordsFor(failure.reason()));
    }
}

}  // namespace gridlens
