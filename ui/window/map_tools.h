#pragma once

#include <QWidget>

#include "ui/map_drawing/content.h"

class QComboBox;
class QLineEdit;

namespace gridlens {

class MapView;

/// The controls over the map: colours, zoom and "go to".
class MapTools : public QWidget {
    Q_OBJECT

public:
    /// `actions` follow as buttons.
    MapTools(MapView& map, const QList<QAction*>& actions, QWidget* parent = nullptr);

    ColourBy colourBy() const;
    void setColourBy(ColourBy mode);
    void focusGoTo();

    QSize sizeHint() const override;

Q_SIGNALS:
    void colourChanged();
    /// What is wrong with the place that was typed. Empty once nothing is.
    void placeRefused(const QString& words);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int widthOfAll() const;
    void goTo();

    MapView& map_;
    QComboBox* colour_;
    QLineEdit* place_;
};

}  // namespace gridlens
