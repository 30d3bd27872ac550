#include "ui/words/words.h"

#include <gtest/gtest.h>

#include <QRegularExpression>

#include "tests/support/test_data.h"
#include "ui/words/sentences.h"

namespace gridlens {
namespace {

TEST(Words, SentencesAreSpacedAsTheirLanguageWants) {
    EXPECT_EQ(joinSentences({"One.", "", "Two."}), "One. Two.");
    EXPECT_EQ(joinSentences({"一。", "二。"}), "一。二。");
}

TEST(Words, EveryMessageInTheSourcesHasAWording) {
    const QRegularExpression use(R"re(\bmessage\(\s*"([^"]+)")re");
    int seen = 0;
    for (const char* folder : {GRIDLENS_SOURCE_DIR "/app", GRIDLENS_SOURCE_DIR "/ui"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
            if (!file.is_regular_file()) continue;
            for (const auto& match : use.globalMatch(fromUtf8(readText(file)))) {
                const auto id = match.captured(1).toStdString();
                EXPECT_TRUE(hasWording(id)) << id << " in " << file;
                ++seen;
            }
        }
    }
    EXPECT_GT(seen, 30);
}

TEST(Words, AnArgumentStaysAsTyped) {
    EXPECT_EQ(wordsFor(message("scene.bad-number", "%3", "int", "%1")).toStdString(),
              "%3 is of type int, which cannot hold \"%1\".");
}

}  // namespace
}  // namespace gridlens
