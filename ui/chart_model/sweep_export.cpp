#include "ui/chart_model/sweep_export.h"

#include <QCoreApplication>

#include "app/system/files.h"
#include "app/timing/exported_sweep.h"

namespace gridlens {
namespace {

struct SweepExport {
    Q_DECLARE_TR_FUNCTIONS(SweepExport)
};

}  // namespace

void saveSweep(const Sweep& sweep, const std::string& title, const std::string& author,
               const std::filesystem::path& file, const Progress& progress) {
    const ExportTexts texts{
        SweepExport::tr("This notebook measures your kernels on Colab's GPU. Choose **Runtime > "
                        "Run all**, then open `gridlens-results.json` in GridLens.")
            .toStdString(),
        SweepExport::tr(
            "No GPU can be used. In Colab, choose Runtime > Change runtime type, and pick a GPU.")
            .toStdString(),
        SweepExport::tr("Saved gridlens-results.json. Open it in the Timing tab of GridLens.")
            .toStdString()};
    saveAtomically(file, exportSweep(sweep, {.title = title, .author = author},
                                     extensionOf(file) == "ipynb", texts, progress));
}

}  // namespace gridlens
