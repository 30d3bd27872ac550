#pragma once

#include "app/program/trace.h"
#include "app/system/child_process.h"

namespace gridlens {

/// Fills in a trace from its spool, once the program has ended.
void readTrace(Trace& trace, const ChildProcess::Ending& ending);

}  // namespace gridlens
