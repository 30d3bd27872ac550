#pragma once

#include "ui/costs/cause_label.h"
#include "ui/estimates/estimate_line.h"
#include "ui/map/map_view.h"
#include "ui/workspace/pane_plan.h"

namespace gridlens {

/// One launch's map, with its problem above and its cost and playback below.
class LaunchView : public QWidget {
    Q_OBJECT

public:
    LaunchView(Document& document, DeviceChoice& device);

    MapView& map() const { return *map_; }
    void follow(const PanePlan& plan, ColourBy colour);
    /// Shows a warning over the picture, until the next change of scene.
    void warn(const QString& words);

private:
    void placeBanner();

    MapView* map_;
    QLabel* banner_;
    CauseLabel* cause_;
    EstimateLine* estimate_;
};

}  // namespace gridlens
