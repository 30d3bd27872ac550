#pragma once

#include <QString>

#include <string>
#include <vector>

#include "app/model/dim3.h"

namespace gridlens {

/// Adds the extents of a typed list that are new. Commas separate them, except inside brackets:
/// "16x16,(32, 8)". `name` says in a Failure which setting was wrong.
void addExtents(std::vector<Dim3>& extents, const QString& list, const std::string& name);

}  // namespace gridlens
