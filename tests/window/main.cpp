#include <gtest/gtest.h>

#include <QApplication>
#include <QLoggingCategory>

#include "tests/system/scratch_folder.h"
#include "ui/theme/theme.h"
#include "ui/window/main_window.h"

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const gridlens::ScratchFolder settings;  // In place of the user's own.
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(folder, QByteArray::fromStdString(settings / ""));
    qputenv("XDG_CACHE_HOME", QByteArray::fromStdString(settings / "cache"));
    qputenv("LANGUAGE", "en");
    const QApplication application(argc, argv);
    QLoggingCategory::setFilterRules("default.warning=false");  // The offscreen platform has many.
    gridlens::setUpApplication();
    if (qEnvironmentVariableIsSet("GRIDLENS_DARK"))
        QApplication::setPalette(gridlens::paletteFor(gridlens::Scheme::Dark));
    return RUN_ALL_TESTS();
}
