#pragma once

#include "app/program/trace.h"
#include "app/system/native_process.h"

namespace gridlens {

/// Fills in a trace from its spool, once the program has ended.
void readTrace(Trace& trace, const NativeProcess::Ending& ending);

}  // namespace gridlens
