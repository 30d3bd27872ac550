#include <gmock/gmock.h>

#include "app/system/child_process.h"
#include "app/timing/results_file.h"
#include "tests/cli/program.h"
#include "tests/system/scratch_folder.h"

namespace gridlens {
namespace {

/// Runs a script, or a notebook's cells, in its folder.
ChildProcess::Ending runExported(const std::string& file, const std::string& trouble) {
    const char* runner = R"(import json, sys
text = open(sys.argv[1], encoding="utf-8").read()
if text.startswith("{"):
    text = "\n".join(c["source"] for c in json.loads(text)["cells"] if c["cell_type"] == "code")
exec(text))";
    return ChildProcess({"python3", "-c", runner, file},
                        {.folder = std::filesystem::path(file).parent_path(),
                         .environment = {{"LD_LIBRARY_PATH", GRIDLENS_FAKE_DRIVER_DIR},
                                         {"FAKE_GPU", trouble}}})
        .wait();
}

TEST(ExportedSweep, MeasuresElsewhereAndItsResultsOpen) {
    for (const char* name : {"sweep.ipynb", "sweep.py"}) {
        const ScratchFolder folder;
        ASSERT_EQ(runProgram({"bench", "add-2d", "--sizes", "8x8,512x512", "--author", "李\"\"\"",
                              "--export", folder / name})
                      .code,
                  0);
        EXPECT_THAT(runExported(folder / name, "none").errors,
                    testing::HasSubstr("Change runtime type"));
        EXPECT_EQ(folder.fileCount(), 1);

        const auto ending = runExported(folder / name, "gtx-10");
        ASSERT_EQ(ending.code, 0) << ending.errors;
        const Results results = loadResults(folder / "gridlens-results.json");
        EXPECT_EQ(results.origin, Origin::Measured);
        EXPECT_EQ(results.author, "李\"\"\"");
        EXPECT_EQ(results.machine.gpu()->name, "Fake GPU 0");
        EXPECT_FALSE(results.partial);
        ASSERT_EQ(results.points.size(), 8U);
        EXPECT_EQ(results.points[2].milliseconds.at(0), 1.5);
        EXPECT_EQ(results.points[7].whyNoTime.value().id, "gpu.memory");
    }
}

}  // namespace
}  // namespace gridlens
