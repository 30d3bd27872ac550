#pragma once

#include "app/model/kernel.h"

namespace gridlens {

/// Whether a text is still that kernel, rather than another one pasted over it: it has the same
/// name, or half of the same lines.
bool resembles(std::string_view source, const Kernel& original);

/// An edit of a catalogue kernel, with that one's launch, inputs and CPU version. Parameters may
/// have been renamed, moved or added. Nothing if one has gone or changed its type.
std::optional<Kernel> asEditOf(const Kernel& original, const Kernel& edited);

}  // namespace gridlens
