#pragma once

#include <algorithm>

#include "app/ptx/module.h"

namespace gridlens::ptx {

inline bool isOneOf(const Instruction& instruction,
                    std::initializer_list<std::string_view> opcodes) {
    return std::ranges::find(opcodes, instruction.opcode()) != opcodes.end();
}

}  // namespace gridlens::ptx
