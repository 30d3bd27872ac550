#pragma once

#include <functional>

#include "app/model/dim3.h"
#include "ui/chart_model/chart.h"

namespace gridlens {

using TickText = std::function<QString(double)>;

/// "1024²" or "4M".
QString shortText(Dim3 size);

/// An axis of cell counts, with a tick at each size whose label fits. Needs at least one size.
Chart::Axis sizeAxis(std::vector<Dim3> sizes);

/// A logarithmic axis that leaves room at the top for the marks' labels.
Chart::Axis logAxis(const QString& label, double least, double greatest, const TickText& text);

/// Logarithmic milliseconds, with ticks such as "10 µs".
Chart::Axis timeAxis(double least, double greatest);

/// A linear axis that starts at zero.
Chart::Axis linearAxis(const QString& label, double greatest, const TickText& text);

/// The names stand at 0, 1, 2 and so on.
Chart::Axis categoryAxis(const QString& label, const QStringList& names);

/// From 0 at the axis's least value to 1 at its greatest.
double shareAlong(const Chart::Axis& axis, double value);

/// The axis with every second tick, or third and so on, if its labels would run into each other.
/// `extent` is the room that a label takes along its `length`.
Chart::Axis thinned(Chart::Axis axis, double length,
                    const std::function<double(const QString&)>& extent);

}  // namespace gridlens
