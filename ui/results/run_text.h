#pragma once

#include <QStringList>

#include "app/verification/verification.h"

/// A run's report as text, the same in the window and on the command line.
namespace gridlens {

QStringList inputLines(const RunReport& report);
QStringList outputLines(const RunReport& report);
QString agreementOf(const Launch& launch, const RunReport& report);

}  // namespace gridlens
