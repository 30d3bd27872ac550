#include "app/timing/protocol.h"

#include <gmock/gmock.h>

#include <cmath>

#include "app/catalogue/catalogue.h"
#include "tests/support/ragged_scene.h"
#include "tests/support/refusal.h"
#include "tests/timing/made_up_results.h"

namespace gridlens {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

Scene afterTravel(const Scene& scene) {
    return std::get<RunRequest>(decodeRequest(encodeRequest(RunRequest{scene}))).scene;
}

template <class Body>
Body afterTravel(const Body& body) {
    const std::string line = encodeReply(body);
    EXPECT_EQ(line.find('\n'), std::string::npos);
    return std::get<Body>(decodeReply(line));
}

void expectSameLaunch(const Launch& got, const Launch& sent) {
    EXPECT_EQ(got.grid, sent.grid);
    EXPECT_EQ(got.block, sent.block);
    ASSERT_EQ(got.buffers.size(), sent.buffers.size());
    for (std::size_t i = 0; i < sent.buffers.size(); ++i) {
        const auto facts = [](const Buffer& b) {
            return std::tie(b.type, b.shape, b.fill, b.output);
        };
        EXPECT_TRUE(facts(got.buffers[i]) == facts(sent.buffers[i]));
    }
    ASSERT_EQ(got.arguments.size(), sent.arguments.size());
    for (std::size_t i = 0; i < sent.arguments.size(); ++i) {
        EXPECT_EQ(got.arguments[i].bits, sent.arguments[i].bits);
    }
}

TEST(Protocol, EveryCatalogueKernelResolvesAlikeOnBothSides) {
    std::mt19937 random(1);
    for (const auto& kernel : catalogue()) {
        SCOPED_TRACE(kernel->id);
        for (const Scene& scene : {Scene{kernel}, raggedScene(kernel, random)}) {
            const Scene arrived = afterTravel(scene);
            expectSameLaunch(resolve(arrived), resolve(scene));
            EXPECT_EQ(arrived.kernel->cpu, kernel->cpu);
            EXPECT_EQ(arrived.kernel->tolerance, kernel->tolerance);
            EXPECT_EQ(arrived.kernel->prints, kernel->prints);
        }
    }
}

TEST(Protocol, AProgramsDataAndStructFieldsTravel) {
    for (std::int64_t length = 1; length < 8; ++length) {
        const auto bytes = std::make_shared<std::vector<std::byte>>();
        for (int i = 0; i < length; ++i) bytes->push_back(static_cast<std::byte>(251 + 37 * i));
        Kernel kernel{.recipe = {.cover = {"1"}}};
        kernel.memory = {{.name = "cells",
                          .type = {ScalarType::Kind::Unsigned, 1},
                          .shape = {8},
                          .recorded = ProgramMemory{4096, "", {bytes, bytes->data()}, length}}};
        kernel.recipe.parameters = {
            {.name = "m.n", .type = int32, .place = ArgumentPlace{0, 0}, .bits = 7},
            {.name = "m.at", .place = ArgumentPlace{0, 8}, .bits = 3, .memory = 0}};
        const Scene scene{.kernel = std::make_shared<Kernel>(kernel),
                          .shapes = {{"cells", Dim3{4, 2}}}};
        EXPECT_THAT(encodeRequest(RunRequest{scene}), HasSubstr("\"protocol\":2"));

        const Launch launch = resolve(afterTravel(scene));
        EXPECT_EQ(launch.buffers.at(0).shape, (Dim3{4, 2}));
        for (int i = 0; i < 8; ++i)
            EXPECT_EQ(launch.buffers[0].initialBits(i), i < length ? (251U + 37 * i) % 256 : 0);
        std::vector<std::byte> packed(16);
        packed[0] = std::byte{7};
        packed[8] = std::byte{103};
        EXPECT_EQ(packArguments(launch, [](int) { return 100; }), std::vector(1, packed));
    }
}

TEST(Protocol, DynamicSharedMemoryTravels) {
    EXPECT_EQ(afterTravel({.kernel = findKernel("add-2d"), .sharedBytes = 96}).sharedBytes, 96);
}

TEST(Protocol, AKernelFromOutsideTheCatalogueTravels) {
    const Kernel kernel{.id = "mine.cu",
                        .entry = "scale",
                        .optimisedPtx = ".entry scale()\n{\n}\n",
                        .recipe = {.parameters = {{"M", {ScalarType::Kind::Unsigned, 1}, {"width"}},
                                                  {"by", {ScalarType::Kind::Float, 8}}},
                                   .cover = {"width"}}};
    const Scene scene{std::make_shared<Kernel>(kernel), Dim3{9}, {}, Dim3{2}, {{"by", "0.1"}}};
    const Scene arrived = afterTravel(scene);
    expectSameLaunch(resolve(arrived), resolve(scene));
    EXPECT_EQ(arrived.kernel->entry, kernel.entry);
    EXPECT_EQ(arrived.kernel->optimisedPtx, kernel.optimisedPtx);
    EXPECT_EQ(arrived.kernel->cpu, nullptr);
}

TEST(Protocol, RepliesArriveUnchanged) {
    const Results results = madeUpResults();
    EXPECT_EQ(afterTravel(results.machine), results.machine);
    EXPECT_EQ(afterTravel(results.points.back()), results.points.back());
    const Refusal refused = afterTravel(Refusal{message("gpu.fault", "a\nb"), Blame::Kernel});
    EXPECT_EQ(spelledOut(refused.reason), "gpu.fault|a\nb");
    EXPECT_EQ(refused.blame, Blame::Kernel);
}

TEST(Protocol, AReportKeepsWhatJsonFindsHard) {
    const RunReport report = afterTravel(RunReport{
        .printed = "one\n\xff\n", .relativeError = std::nan(""), .digest = ~std::uint64_t{1}});
    EXPECT_EQ(report.printed, "one\n\uFFFD\n");
    EXPECT_TRUE(std::isnan(report.relativeError));
    EXPECT_EQ(report.digest, ~std::uint64_t{1});
}

TEST(Protocol, NewKeysAndCarriageReturnsArePassedOver) {
    const Reply reply = decodeReply(R"({"protocol":1,"type":"progress","share":0.5,"new":1})"
                                    "\r");
    EXPECT_EQ(std::get<ShareDone>(reply).share, 0.5);
}

TEST(Protocol, ARefusalNamesTheFault) {
    const auto refusalOf = [](const char* line) { return refusal([&] { decodeReply(line); }); };
    EXPECT_EQ(refusalOf(R"({"protocol":4,"type":"done"})"), "protocol.version|4|3");
    EXPECT_THAT(refusalOf("Welcome!"), StartsWith("protocol.unreadable|Welcome!|parse error"));
    EXPECT_THAT(refusalOf(R"({"protocol":1,"type":"dance"})"), HasSubstr("unknown type \"dance\""));
    EXPECT_THAT(refusalOf(R"({"protocol":1,"type":"progress"})"),
                AllOf(StartsWith("protocol.unreadable"), HasSubstr("'share' not found")));
}

TEST(Protocol, DeepNestingIsRefusedBothWays) {
    const std::string line =
        R"({"protocol":1,"type":)" + std::string(100'000, '[') + std::string(100'000, ']') + "}";
    EXPECT_EQ(refusal([&] { decodeRequest(line); }), "protocol.too-deep|32");
    EXPECT_EQ(refusal([&] { decodeReply(line); }), "protocol.too-deep|32");
}

}  // namespace
}  // namespace gridlens
