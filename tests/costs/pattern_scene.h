#pragma once

#include "app/catalogue/catalogue.h"
#include "app/model/scene.h"
#include "tests/support/test_data.h"

namespace gridlens {

inline Dim3 extent(const std::string& text) {
    return parseDimensions(text, "test");
}

inline Scene catalogueScene(const std::string& id, const std::string& size,
                            const std::string& block) {
    return {.kernel = findKernel(id), .size = extent(size), .block = extent(block)};
}

/// A kernel of tests/data/patterns.cu or awkward.cu, on matrices of zeros.
inline Scene patternScene(const std::string& file, const std::string& name, const std::string& size,
                          const std::string& grid, const std::string& block) {
    const std::string stem = GRIDLENS_PATTERNS_DIR "/" + file;
    const auto matrix = [](const char* called) {
        return Parameter{.name = called, .type = float32, .shape = {"width", "height"}};
    };
    const Kernel kernel{
        .id = name,
        .source = testData(file + ".cu"),
        .entry = name,
        .debugPtx = readText(stem + ".debug.ptx"),
        .optimisedPtx = readText(stem + ".ptx"),
        .recipe = {.parameters = {matrix("A"),
                                  matrix("B"),
                                  matrix("C"),
                                  {.name = "nx", .type = int32, .value = "width"},
                                  {.name = "ny", .type = int32, .value = "height"}}}};
    return {.kernel = std::make_shared<Kernel>(kernel),
            .size = extent(size),
            .block = extent(block),
            .grid = extent(grid)};
}

}  // namespace gridlens
