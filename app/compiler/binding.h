#pragma once

#include "app/model/kernel.h"
#include "app/ptx/debug_info.h"

namespace gridlens {

/// The value that an integer parameter's name suggests: "width", "height", "depth" or `allCells`.
/// Empty for a name that says nothing.
std::string valueNamed(const std::string& name);

/// The one scalar type that a type is made of, as float4 is of float.
std::optional<ScalarType> cellTypeOf(const ptx::SourceType& type);

/// Does for a kernel from a file what a manifest does for one of the catalogue: fills in its
/// parameters and its default launch. They go by names alone, until app/inference replaces them.
void bind(Kernel& kernel, const ptx::SourceFunction& declared, const ptx::Module& optimised,
          const ptx::Function& code);

}  // namespace gridlens
