#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include "app/analysis/counters.h"
#include "app/analysis/finding.h"

/// What `check --json` and `exec --report` both hold.
namespace gridlens {

QJsonArray jsonOf(Dim3 extent);
QJsonObject jsonOf(const Counters& counters);
QJsonObject jsonOf(const Finding& finding);

}  // namespace gridlens
