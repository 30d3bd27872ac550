#pragma once

#include <gmock/gmock.h>

#include <QMessageBox>
#include <QTimer>

#include "tests/window/driver.h"

namespace gridlens {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Window : public testing::Test, public Driver {
protected:
    /// Presses a button of the message box that `action` brings up.
    template <class Action>
    void answering(QMessageBox::StandardButton answer, Action action) {
        bool asked = false;
        QTimer watch;
        QObject::connect(&watch, &QTimer::timeout, [&] {
            auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            if (box != nullptr && !std::exchange(asked, true)) box->button(answer)->click();
        });
        watch.start(1);
        action();
        settle();
        EXPECT_TRUE(asked);
    }
};

}  // namespace gridlens
