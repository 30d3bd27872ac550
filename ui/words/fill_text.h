#pragma once

#include <QString>

#include "app/model/buffer.h"

namespace gridlens {

/// What a matrix holds before the launch, as one would type it: "row + column".
QString contentsOf(const Buffer& buffer);

}  // namespace gridlens
