#pragma once

#include <QObject>

#include "app/analysis/check.h"

namespace gridlens {

/// While it is a child of a Simulation, it adds to each report, off the window's thread. That is
/// how a kernel with no CPU version can still have its wrong cells marked.
class ExtraCheck : public QObject {
    Q_OBJECT

public:
    using Run = std::function<void(const Stage&, const Footprints&, CheckReport&, const Progress&)>;

    using QObject::QObject;

    Run run;
};

}  // namespace gridlens
