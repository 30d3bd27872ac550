#pragma once

#include <QWidget>

#include "ui/costs/warp_request.h"
#include "ui/document/document.h"

namespace gridlens {

/// One warp's request, lane by lane: playback's current one, or else the one by which the selected
/// thread touches the selected cell.
class RequestPanel : public QWidget {
    Q_OBJECT

public:
    explicit RequestPanel(Document& document, QWidget* parent = nullptr);

    /// Nothing while there is only a hint to show.
    const std::optional<WarpRequest>& request() const { return request_; }
    QString title() const;
    /// Draws what is on show, background included, in the widget's theme and font.
    void draw(QPainter& painter, const QRectF& area) const;

    QSize sizeHint() const override { return {1000, 130}; }
    QSize minimumSizeHint() const override { return {400, 100}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void followPlayback();
    void followSelection();

    Document& document_;
    PreparedLaunchPtr prepared_;  ///< The launch that playback's position refers to.
    std::optional<WarpRequest> request_;
    QString hint_;
};

}  // namespace gridlens
