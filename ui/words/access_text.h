#pragma once

#include <QCoreApplication>

#include "app/sim/observer.h"

namespace gridlens {

/// "reads", "writes", or for an atomic "updates".
inline QString verbFor(sim::AccessKind kind) {
    return kind == sim::AccessKind::Read    ? QCoreApplication::translate("Access", "reads")
           : kind == sim::AccessKind::Write ? QCoreApplication::translate("Access", "writes")
                                            : QCoreApplication::translate("Access", "updates");
}

}  // namespace gridlens
