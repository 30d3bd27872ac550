#include "ui/window/launch_view.h"

#include "ui/map/playback_bar.h"
#include "ui/theme/controls.h"
#include "ui/words/words.h"

namespace gridlens {

LaunchView::LaunchView(Document& document, DeviceChoice& device)
    : map_(new MapView(document)),
      banner_(makeParagraph("problem")),
      cause_(new CauseLabel(document, device)),
      estimate_(new EstimateLine(document, device)) {
    banner_->setParent(map_);
    banner_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    banner_->setStyleSheet(
        "background: #fdecea; color: #7a1410; border: 1px solid #c5221f; border-radius: 4px; "
        "padding: 8px; font-size: 14px;");
    auto* playback = new PlaybackBar(document, cause_);
    keepSmall(*playback);
    makeColumn(this, {{map_, 1}, estimate_, playback}, {.spacing = 0});

    const auto showProblem = [this, &document] {
        warn(document.problem() ? wordsFor(*document.problem()) : QString());
    };
    connect(&document, &Document::sceneChanged, this, showProblem);
    onEvent(this, QEvent::Resize, [this] { placeBanner(); });
    showProblem();
}

void LaunchView::follow(const PanePlan& plan, ColourBy colour) {
    if (map_->content().colourBy != colour) map_->setColourBy(colour);
    map_->setMagnification(plan.magnification);
    estimate_->setVisible(plan.estimate);
    estimate_->setShowsCounters(plan.countersUnderMap);
    cause_->setCoversSmallLaunches(plan.costsOfSmallLaunches);
}

void LaunchView::warn(const QString& words) {
    banner_->setText(words);
    banner_->setVisible(!words.isEmpty());
    placeBanner();
}

/// The banner floats over the map, so that the picture does not jump while a number is half typed.
void LaunchView::placeBanner() {
    const int room = width() - 24;
    banner_->setGeometry(12, 12, room, banner_->heightForWidth(room));
}

}  // namespace gridlens
