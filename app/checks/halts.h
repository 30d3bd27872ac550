#pragma once

#include "app/checks/finding.h"

namespace gridlens {

/// The kind of finding that a halt is, and what to say of it.
std::pair<FindingKind, Message> describeHalt(const PreparedLaunch& prepared, const sim::Halt& halt);

}  // namespace gridlens
