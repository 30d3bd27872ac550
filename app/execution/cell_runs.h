#pragma once

#include "app/execution/prepared_launch.h"

namespace gridlens {

/// Calls `visit(firstCell, cellCount, firstLane)` for each run of cells that an access touches.
/// Lanes that repeat their neighbour's address are left out.
template <class Visit>
void forEachCellRun(const sim::Access& access, const Matrix& matrix, Visit visit) {
    const int shift = matrix.elementShift();
    access.forEachRun([&](int lane, int count) {
        const std::int64_t first = access.offsets[lane] >> shift;
        const std::int64_t last =
            (access.offsets[lane] + std::int64_t{count} * access.bytes - 1) >> shift;
        visit(first, last - first + 1, lane);
    });
}

/// Calls `visit(cell, bits)` for each cell of one lane: four for a float4.
template <class Visit>
void forEachCellOfLane(const sim::Access& access, const Matrix& matrix, int lane, Visit visit) {
    const int length = std::min(access.bytes, matrix.type.bytes);
    for (int offset = 0; offset < access.bytes; offset += length) {
        visit((access.offsets[lane] + offset) >> matrix.elementShift(),
              access.bits(lane, offset, length));
    }
}

}  // namespace gridlens
