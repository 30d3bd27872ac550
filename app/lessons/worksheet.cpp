#include "app/lessons/worksheet.h"

#include <algorithm>

#include "app/lessons/access_list.h"

namespace gridlens {

Worksheet worksheetOf(const Scene& scene, const Progress& progress) {
    constexpr std::int64_t foldedAt = 10;
    const PreparedLaunch prepared(resolve(scene), Form::Debug);
    const auto& buffers = prepared.launch().buffers;
    if (buffers.empty()) throw Failure(message("place.no-matrix", scene.kernel->id));
    const auto output = std::ranges::find(buffers, true, &Buffer::output);
    const int matrix = output == buffers.end() ? 0 : static_cast<int>(output - buffers.begin());

    Worksheet sheet{prepared.launch(), prepared.matrices()[matrix]};
    const Dim3 shape = sheet.matrix.shape;
    sheet.columns = shape.axes() == 1 && shape.x > Worksheet::mostColumns ? foldedAt : shape.x;
    if (sheet.columns > Worksheet::mostColumns ||
        shape.count() > sheet.columns * Worksheet::mostRows) {
        throw Failure(message("worksheet.too-large", sheet.matrix.name, shape,
                              Worksheet::mostColumns, Worksheet::mostRows));
    }
    AccessList accessList = listAccesses(prepared, progress);
    sheet.idleThreads = accessList.idleThreads;
    for (std::int64_t index = 0; index < shape.count(); ++index) {
        const AccessList::Touches& touches = accessList.cells[{matrix, ElementIndex{index}}];
        const ThreadNumber owner = sheet.matrix.isOutput ? touches.writer : touches.reader;
        Worksheet::Owner& cell = sheet.owners.emplace_back();
        if (owner == ThreadNumber::None) {
            ++sheet.untouchedCells;
            continue;
        }
        cell = {toText(prepared.blockOf(owner), prepared.axes()),
                toText(prepared.threadOf(owner), prepared.axes()), prepared.blockNumberOf(owner)};
    }
    return sheet;
}

}  // namespace gridlens
