#pragma once

#include "app/timing/sweep.h"

namespace gridlens {

/// What an exported sweep says to whoever runs it.
struct ExportTexts {
    std::string instructions;
    std::string noGpu;
    std::string done;
};

/// A notebook, or else a script, that measures the sweep on any Linux machine with Python and a
/// GPU. It carries the worker. `head` has the title and the author for its results.
std::string exportSweep(const Sweep& sweep, Results head, bool isNotebook, const ExportTexts& texts,
                        const Progress& progress = {});

/// The files of resources/exported, by name.
std::vector<std::pair<std::string_view, std::string_view>> exportedTexts();

}  // namespace gridlens
