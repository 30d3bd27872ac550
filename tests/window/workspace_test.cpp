// The workspace's mode, the plan of the panes, and the services that a platform may lack.
#include "ui/workspace/workspace.h"

#include "app/catalogue/catalogue.h"
#include "tests/window/fixture.h"

namespace gridlens {
namespace {

std::string panesIn(const Situation& situation) {
    const PanePlan plan = planPanes(situation);
    QStringList names;
    for (const auto& [shown, name] : {std::pair{plan.asSlide, "slide"},
                                      {plan.lesson, "lesson"},
                                      {plan.source, "source"},
                                      {plan.inspectors, "inspectors"},
                                      {plan.dock, "dock"}}) {
        if (shown) names << name;
    }
    return names.join(u' ').toStdString();
}

TEST(PanePlans, FollowTheModeAndTheTab) {
    EXPECT_EQ(panesIn({}), "source inspectors dock");
    EXPECT_EQ(panesIn({.mode = Mode::Lesson}), "lesson source inspectors dock");
    EXPECT_EQ(panesIn({.mode = Mode::Quiz}), "source inspectors");
    EXPECT_EQ(panesIn({.view = {.tab = Tab::Timing}}), "source");
    EXPECT_EQ(panesIn({.comparing = true}), "inspectors dock");
    EXPECT_TRUE(planPanes({.view = {.tab = Tab::Program}}).programBar);
    EXPECT_TRUE(planPanes({.hasProgram = true, .showsProgramsLaunch = true}).programBar);
    EXPECT_FALSE(planPanes({.hasProgram = true}).programBar);
}

TEST(PanePlans, LeaveThePictureMostOfTheRoomWhilePresenting) {
    const View room{.presenting = true};
    EXPECT_EQ(panesIn({.view = room}), "inspectors");
    EXPECT_EQ(planPanes({.view = room}).magnification, presentingScale);
    EXPECT_EQ(panesIn({.view = {.presenting = true, .presentsAll = true}}),
              "source inspectors dock");
    EXPECT_EQ(panesIn({.mode = Mode::Puzzle, .view = room}), "source inspectors dock");
    EXPECT_EQ(panesIn({.mode = Mode::Lesson, .view = room}), "slide lesson source inspectors");
    EXPECT_EQ(panesIn({.mode = Mode::Lesson, .view = room, .hasRunResult = true}),
              "slide lesson inspectors dock");
    EXPECT_TRUE(
        planPanes({.mode = Mode::Lesson, .view = room, .stepAsksForEdit = true}).tallSource);
}

TEST(Workspaces, HaveOneModeAtATimeAndNeedNoWidget) {
    const auto widgets = QApplication::allWidgets().size();
    Workspace workspace;
    EXPECT_EQ(workspace.mode(), Mode::Explore);
    workspace.mistakes().open(*std::ranges::find_if(mistakes(), &Mistake::isAboutTiming));
    EXPECT_EQ(workspace.mode(), Mode::Mistake);
    EXPECT_EQ(workspace.view().tab, Tab::Timers);

    workspace.quiz().ask(exercises::QuestionKind::CoveringGrid);
    Driver::waitFor([&workspace] { return !workspace.quiz().isBusy(); });
    EXPECT_EQ(workspace.mode(), Mode::Quiz);
    EXPECT_FALSE(workspace.mistakes().isOpen());
    EXPECT_EQ(workspace.view().tab, Tab::Map);

    workspace.document().draft().open(KernelSource{"int main() {}\n", {}});
    EXPECT_EQ(workspace.mode(), Mode::Program);
    EXPECT_EQ(workspace.view().tab, Tab::Program);
    workspace.program().close();
    EXPECT_EQ(workspace.mode(), Mode::Explore);
    EXPECT_EQ(workspace.view().tab, Tab::Map);
    EXPECT_EQ(QApplication::allWidgets().size(), widgets);
}

void expectABuiltInKernelToRun(Driver& user) {
    user.document().draft().open(Scene{findKernel("add-2d")});
    user.settle();
    user.choose("target", user.the<QComboBox>("target")->itemText(0));
    user.click("run");
    user.settle();
    EXPECT_EQ(user.problem(), "");
    EXPECT_THAT(user.textOf("verdict"), HasSubstr("Ran on the simulator."));
}

TEST(MissingServices, WithoutACompilerOnlyEditsAreRefused) {
    Driver user(Services{.compiler = std::nullopt});
    Draft& draft = user.document().draft();
    draft.replaceText("// Mine\n" + draft.text());
    user.settle();
    EXPECT_EQ(user.problem(), "This version of GridLens cannot compile CUDA source.");
    expectABuiltInKernelToRun(user);
}

TEST(MissingServices, WithoutAGpuTheSimulatorRunsTheKernel) {
    Driver user(Services{.gpu = std::nullopt});
    Driver::waitFor([&user] { return user.document().runner().machine().has_value(); });
    EXPECT_THAT(user.the<QComboBox>("target")->toolTip().toStdString(),
                HasSubstr("This version of GridLens cannot use a GPU."));
    expectABuiltInKernelToRun(user);
}

TEST(MissingServices, WithoutProgramsOnlyRunningOneIsRefused) {
    Driver user(Services{.programs = std::nullopt});
    user.document().draft().replaceText("int main() {}\n");
    user.click("runProgram");
    Driver::waitFor([&user] { return user.window.workspace().program().run().hasFailed(); });
    EXPECT_EQ(user.the<QListView>("programFindings")->model()->index(0, 0).data().toString(),
              "Error: GridLens runs whole programs only on Linux, where it has a host compiler. On "
              "Windows, install it in WSL: see docs/installing.md.");
    expectABuiltInKernelToRun(user);
}

}  // namespace
}  // namespace gridlens
