#include "ui/workspace/pane_plan.h"

namespace gridlens {

PanePlan planPanes(const Situation& now) {
    const auto [tab, panel, colour, presenting, presentsAll] = now.view;
    const bool onMap = tab == Tab::Map;
    const bool hasCard =
        now.mode == Mode::Quiz || now.mode == Mode::Puzzle || now.mode == Mode::Mistake;
    const bool pictureOnly = presenting && !hasCard && !presentsAll;
    PanePlan plan{
        .asSlide = pictureOnly && now.mode == Mode::Lesson,
        .lesson = now.mode == Mode::Lesson,
        .source = !pictureOnly && (!onMap || !now.comparing),
        .inspectors = onMap,
        // A chart needs the room, and the findings and counters would give a quiz's answer away.
        .dock = !pictureOnly && onMap && now.mode != Mode::Quiz,
        .wideSource = now.hasProgram && !onMap,
        .largeType = presenting,
        .programTab = now.hasProgram,
        .programBar = tab == Tab::Program || now.showsProgramsLaunch,
        .timersTab = now.hasTimingMistake,
        // Talk of lanes and requests means nothing yet to someone who is looking at indices.
        .costsOfSmallLaunches = now.comparing || colour == ColourBy::Cost ||
                                panel == Panel::Counters || panel == Panel::Requests ||
                                panel == Panel::Occupancy,
        .estimate = !pictureOnly && (now.mode == Mode::Explore || now.mode == Mode::Program),
        .countersUnderMap = now.comparing};
    if (plan.asSlide) {  // Under the picture goes the source, or a lower tab that the step opened.
        const bool aboutDock = panel != Panel::Output || now.hasRunResult;
        plan.dock = onMap && (now.kernelOnlyPrints || aboutDock);
        plan.source = tab != Tab::Timing && (now.stepAsksForEdit || !onMap || !aboutDock);
        plan.tallSource = !plan.dock && (now.stepAsksForEdit || !onMap);
    }
    // A picture that shares the screen has no room for labels of the full size.
    if (presenting)
        plan.magnification = !pictureOnly || now.comparing ? 1.125
                             : plan.asSlide                ? 1.25
                                                           : presentingScale;
    return plan;
}

}  // namespace gridlens
