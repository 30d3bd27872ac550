#include "ui/window/map_tools.h"

#include <QComboBox>
#include <QToolButton>

#include "ui/map/go_to.h"
#include "ui/theme/controls.h"
#include "ui/window/tab_corner.h"
#include "ui/words/words.h"

namespace gridlens {

namespace {

constexpr int spacing = 3;

int widthOf(const QWidget& tool) {
    return std::clamp(tool.sizeHint().width(), tool.minimumWidth(), tool.maximumWidth()) + spacing;
}

}  // namespace

MapTools::MapTools(Workspace& workspace, LaunchView& view)
    : document_(workspace.document()),
      view_(view),
      place_(named("goTo", new QLineEdit, tr("Go to"))) {
    keepSmall(*this);
    auto* colour = named("colour", new QComboBox, tr("What the colours mean"));
    colour->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    colour->addItems({tr("Colour: block"), tr("Colour: warp"), tr("Colour: thread"),
                      tr("Colour: order"), tr("Colour: value"), tr("Colour: cost"),
                      tr("Colour: reads"), tr("Colour: divergence"), tr("Colour: bank"),
                      tr("Colour: lane")});
    auto* scope = named("scope", new QComboBox, tr("What the pointer selects"));
    scope->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    scope->addItems({tr("Select: thread"), tr("Select: warp"), tr("Select: block")});
    scope->setToolTip(tr("Select a warp or a block to see all that it reads and writes."));
    Selection& selection = document_.selection();
    const auto showScope = [scope, &selection] {
        scope->setCurrentIndex(static_cast<int>(selection.scope()));
    };
    showScope();
    connect(&selection, &Selection::changed, this, showScope);
    connect(scope, &QComboBox::currentIndexChanged, this,
            [&selection](int index) { selection.setScope(static_cast<Scope>(index)); });
    place_->setPlaceholderText(tr("Go to 5,2"));
    place_->setToolTip(
        tr("A cell: 5,2 or B 5,2\nAn index: [21]\nA thread's number: #25\nA thread and its block: "
           "(1,0) (1,1)\nA block: block 1,1\nA warp: warp 0 of block 1,1"));
    place_->setMinimumWidth(64);
    place_->setMaximumWidth(104);

    makeRow(this, {colour, scope, place_}, {.margins = {0, 0, 2, 1}, .spacing = spacing});
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    const auto showColour = [colour, &workspace] {
        colour->setCurrentIndex(static_cast<int>(workspace.view().colour));
    };
    showColour();
    connect(&workspace, &Workspace::layoutChanged, this, showColour);
    connect(colour, &QComboBox::currentIndexChanged, this, [&workspace](int index) {
        workspace.change(&View::colour, static_cast<ColourBy>(index));
    });
    connect(place_, &QLineEdit::returnPressed, this, &MapTools::goTo);
    connect(place_, &QLineEdit::textEdited, this, [this] {
        if (!document_.problem()) view_.warn({});
    });
}

QWidget* MapTools::addButton(QAction* action) {
    auto* button = named(action->objectName() + "Button", new QToolButton(this));
    button->setDefaultAction(action);
    button->setMinimumWidth(24);
    setTabOrder(layout()->itemAt(layout()->count() - 1)->widget(), button);
    layout()->addWidget(button);
    return button;
}

void MapTools::addOptionalButtons(const QList<QAction*>& actions) {
    optional_.emplaceFront();
    for (QAction* action : actions) optional_.front() << addButton(action);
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
    for (const QList<QWidget*>& buttons : optional_) {
        const bool fits = lacking <= 0;
        for (QWidget* button : buttons) {
            button->setVisible(fits);
            lacking -= widthOf(*button);
        }
    }
}

void MapTools::goTo() {
    const MapContent& content = view_.map().content();
    if (!content.sampled.prepared || place_->text().trimmed().isEmpty()) return;
    try {
        const auto [focus, scope] =
            parsePlace(content.prepared(), content.mainMatrix(), place_->text());
        document_.selection().setScope(scope);
        scope == Scope::Thread ? view_.map().goTo(focus) : view_.map().bringIntoView(focus);
        view_.map().setFocus();
    } catch (const Failure& failure) {
        if (!document_.problem()) view_.warn(wordsFor(failure.reason()));
    }
}

}  // namespace gridlens
