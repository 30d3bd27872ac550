#pragma once

#include "app/analysis/finding.h"

namespace gridlens {

/// The kind of finding that a halt is, and what to say of it.
std::pair<FindingKind, Message> describeHalt(const Stage& stage, const sim::Halt& halt);

}  // namespace gridlens
