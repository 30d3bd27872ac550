#pragma once

#include "ui/window/menu.h"
#include "ui/window/panels.h"
#include "ui/window/presenter.h"

namespace gridlens {

/// The course, the lecture and the printable grids. It also puts the course's button on the bar.
class LessonsMenu : public Menu {
    Q_OBJECT

public:
    LessonsMenu(QMenuBar& bar, Workspace& workspace, Panels& panels, Presenter& presenter);

private:
    void addStepCommands();
    void addInvitation(QMenuBar& bar, QAction* start);
    void listCourse(QAction* before);
    void sumUpCourse();
    void saveGrids(const std::optional<Scene>& only);

    Workspace& workspace_;
    LessonSession& session_;
    Panels& panels_;
    QList<QAction*> course_;
};

class MistakesMenu : public Menu {
    Q_OBJECT

public:
    MistakesMenu(QMenuBar& bar, MistakeSession& session);
};

class PracticeMenu : public Menu {
    Q_OBJECT

public:
    PracticeMenu(QMenuBar& bar, Workspace& workspace);

private:
    void addHeading(const QString& text);
};

}  // namespace gridlens
