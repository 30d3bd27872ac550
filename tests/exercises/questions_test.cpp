#include <gmock/gmock.h>

#include <set>

#include "app/checks/check.h"
#include "app/exercises/marking.h"
#include "tests/support/refusal.h"

namespace gridlens::exercises {
namespace {

constexpr std::uint64_t seeds = 40;
constexpr std::int64_t experienced = 100;

bool leavesCells(Scene scene, Dim3 grid) {
    scene.grid = grid;
    const Launch launch = resolve(scene);
    const CheckReport report = check(launch, GridSample(PreparedLaunch(launch, Form::Debug)));
    return std::ranges::count(report.findings, FindingKind::NeverWritten, &Finding::kind) > 0;
}

TEST(Questions, ASeedGivesOneQuestionAndBeginnersGetTheFirstKernels) {
    std::set<std::string> asked;
    std::set<std::string> early;
    std::set<std::string> late;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const Question question = makeQuestion(QuestionKind::CellOfThread, seed, 0);
        EXPECT_EQ(makeQuestion(QuestionKind::CellOfThread, seed, 0).asked, question.asked);
        asked.insert(spelledOut(question.asked));
        early.insert(question.scene.kernel->id);
        late.insert(makeQuestion(QuestionKind::CellOfThread, seed, experienced).scene.kernel->id);
    }
    EXPECT_GT(asked.size(), seeds / 2);
    EXPECT_THAT(early, testing::ElementsAre("add-2d", "vector-add"));
    EXPECT_EQ(late.size(), 7U);
}

TEST(Questions, OnAdd2dTheTextbookFormulaIsRightAndIsTheWorking) {
    int idle = 0;
    for (std::uint64_t seed = 0; seed < 3 * seeds; ++seed) {
        const Question question = makeQuestion(QuestionKind::CellOfThread, seed, 0);
        if (question.scene.kernel->id != "add-2d") continue;
        const Dim3 block = question.prepared->launch().block;
        const ThreadIndex t = question.prepared->threadOf(question.thread);
        const BlockIndex b = question.prepared->blockOf(question.thread);
        const Cell cell{t.x + b.x * block.x, t.y + b.y * block.y};
        const bool inside = question.matrix().shape.contains(cell);
        idle += inside ? 0 : 1;
        const Marking marking = markCell(question, inside ? std::optional(cell) : std::nullopt);
        EXPECT_TRUE(marking.isRight);
        EXPECT_EQ(marking.working.at(0), "ix = " + std::to_string(t.x) + " + " +
                                             std::to_string(b.x) + "*" + std::to_string(block.x) +
                                             " = " + std::to_string(cell.x));
        EXPECT_EQ(markCell(question, std::nullopt).isRight, !inside);
        const Marking wrong = markCell(question, Cell{});
        EXPECT_FALSE(wrong.isRight);
        EXPECT_EQ(spelledOut(wrong.description.back()), "question.cell-is-of|(0,0)|(0,0)|(0,0)");
    }
    EXPECT_GT(idle, 0);
}

TEST(Questions, ExactlyOneThreadOwnsTheCell) {
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const Question question = makeQuestion(QuestionKind::ThreadOfCell, seed, experienced);
        const PreparedLaunch& prepared = *question.prepared;
        int right = 0;
        for (std::int64_t number = 0; number < prepared.launch().threads(); ++number) {
            const auto thread = static_cast<ThreadNumber>(number);
            const Marking marking =
                markThread(question, prepared.threadOf(thread), prepared.blockOf(thread));
            right += marking.isRight ? 1 : 0;
            EXPECT_EQ(marking.isRight, marking.thread == thread);
            EXPECT_GE(marking.working.size(), 3U);
        }
        EXPECT_EQ(right, 1) << seed;
        EXPECT_THAT(refusal([&] { markThread(question, {99}, {}); }),
                    testing::StartsWith("question.no-such-thread"));
    }
}

TEST(Questions, TheRightGridIsTheSmallestThatTheChecksAccept) {
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const Question question = makeQuestion(QuestionKind::CoveringGrid, seed, experienced);
        const Marking tooMany = markGrid(question, {99, 99, 99});
        EXPECT_EQ(tooMany.description.at(1).id, "question.grid-idles");
        const Dim3 grid = tooMany.scene.grid.value().constant().value();
        const Marking marking = markGrid(question, grid);
        EXPECT_TRUE(marking.isRight);
        EXPECT_FALSE(leavesCells(question.scene, grid)) << seed;
        for (int axis = 0; axis < question.matrix().shape.axes(); ++axis) {
            const auto& sum = marking.description.at(1 + axis).arguments;
            EXPECT_EQ(
                (std::stoi(sum[1].text()) + std::stoi(sum[2].text())) / std::stoi(sum[0].text()),
                std::stoi(sum[3].text()));
            Dim3 smaller = grid;
            if (--smaller[axis] == 0) continue;
            EXPECT_TRUE(leavesCells(question.scene, smaller)) << seed;
            EXPECT_EQ(markGrid(question, smaller).description.at(1).id, "question.grid-misses");
        }
    }
}

}  // namespace
}  // namespace gridlens::exercises
