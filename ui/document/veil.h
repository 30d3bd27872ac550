#pragma once

#include "app/analysis/workings.h"
#include "ui/document/document.h"

namespace gridlens {

/// The statements that a veil lets through. Those of the thread's place that it still covers are
/// given as in the source, with no result.
std::vector<Working> seenThrough(Veil veil, std::vector<Working> workings);

/// With one more of the thread's indices on show. Once they all are, it is gone.
Veil lifted(Veil veil, const Story* story);

}  // namespace gridlens
