#include <QAccessible>
#include <QAction>

#include "tests/window/fixture.h"
#include "ui/editor/source_view.h"

namespace gridlens {
namespace {

class Presenting : public Window {
protected:
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window.focusWidget(), key, modifiers);
        settle();
    }

    void present() {
        press(Qt::Key_F11);
        EXPECT_TRUE(window.isFullScreen());
        takeProjectorSize();
    }
};

TEST_F(Presenting, OneKeyHidesTheAnswersAndRevealsThemInTurn) {
    goTo("5,2");
    present();
    photograph("present");
    press(Qt::Key_F9);
    EXPECT_THAT(inspector(), AllOf(HasSubstr("thread (1,0)"),
                                   HasSubstr("blockIdx.x * blockDim.x = ?"), Not(HasSubstr("21"))));
    EXPECT_TRUE(map().content().accessMaps.empty() && !map().content().inspection.focus.cell);
    EXPECT_EQ(the<QListView>("output")->model()->rowCount(), 0);
    EXPECT_EQ(the<SourceView>("source")->values().at(6), "?");
    press(Qt::Key_F9);
    EXPECT_THAT(inspector(), AllOf(HasSubstr("ix = 1 + 1*4 = 5"), HasSubstr("blockDim.y = ?")));
    photograph("present-ix");
    press(Qt::Key_PageDown);
    EXPECT_THAT(inspector(), AllOf(HasSubstr("iy = 0 + 1*2 = 2"), Not(HasSubstr("21"))));
    press(Qt::Key_Period);
    EXPECT_THAT(inspector(), HasSubstr("2*8 + 5 = 21"));
    EXPECT_FALSE(map().content().accessMaps.empty());
}

TEST_F(Presenting, ThePictureIsLargerAndStillAnswersTheMouseAndTheClicker) {
    const QFont usual = QApplication::font();
    launch("add-2d", "8x6", "4x2");
    present();
    EXPECT_TRUE(hasRoomForAll());
    EXPECT_GT(the<QWidget>("inspector")->font().pointSizeF(), usual.pointSizeF());
    hover(&map(), pointOf(2, {5, 2}) * 1.5);
    EXPECT_THAT(inspector(), HasSubstr("cell (5,2) of C"));
    press(Qt::Key_H, Qt::ControlModifier);
    photograph("present-contrast");
    EXPECT_EQ(map().content().theme.paper, QColor(Qt::black));
    press(Qt::Key_H, Qt::ControlModifier);
    press(Qt::Key_PageDown);
    EXPECT_TRUE(document().playback().moment());
    press(Qt::Key_F10);
    EXPECT_TRUE(the<QWidget>("source")->isVisible());
    photograph("present-all");
    openTab("views", 1);
    press(Qt::Key_F10);
    photograph("present-chart");
    press(Qt::Key_F11);
    EXPECT_EQ(QApplication::font(), usual);
    EXPECT_TRUE(the<QWidget>("source")->isVisible() && !window.isFullScreen());
}

TEST_F(Presenting, AltKeysLeadToTheLaunch) {
    for (const auto& [key, name] :
         {std::pair{Qt::Key_S, "sizeX"}, {Qt::Key_B, "blockX"}, {Qt::Key_G, "gridX"}}) {
        press(key, Qt::AltModifier);
        EXPECT_EQ(window.focusWidget()->objectName(), name);
    }
}

TEST_F(Presenting, EveryControlHasANameAndTheTabKeyReachesIt) {
    click("showParametersButton");
    for (const auto& [view, panel] :
         {std::pair{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}, {1, 0}}) {
        the<QTabWidget>("views")->setCurrentIndex(view);
        the<QTabWidget>("dock")->setCurrentIndex(panel);
        settle();
        QSet<QWidget*> reached;
        for (int turn = 0; turn < 150; ++turn) {
            reached << window.focusWidget();
            QTest::keyClick(window.focusWidget(), window.focusWidget()->objectName() == "code"
                                                      ? Qt::Key_Escape
                                                      : Qt::Key_Tab);
        }
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            const bool isControl =
                (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
            if (!isControl || !widget->isVisible() || !widget->isEnabled()) continue;
            const std::string which =
                widget->metaObject()->className() + (" " + widget->objectName()).toStdString();
            EXPECT_TRUE(reached.contains(widget)) << which;
            EXPECT_FALSE(
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                << which;
        }
    }
}

}  // namespace
}  // namespace gridlens
