#include "ui/words/words.h"

#include <gtest/gtest.h>

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTranslator>

#include "tests/support/test_data.h"
#include "ui/words/sentences.h"

namespace gridlens {
namespace {

TEST(Words, SentencesAreSpacedAsTheirLanguageWants) {
    EXPECT_EQ(joinSentences({"One.", "", "Two."}), "One. Two.");
    EXPECT_EQ(joinSentences({"一。", "二。"}), "一。二。");
}

/// An id that a call of message() can give, and how many arguments follow it.
struct Use {
    std::string id;
    int arguments = 0;
};

/// `code` starts just after "message(". The first argument may choose between several ids.
std::vector<Use> usesInCall(QStringView code) {
    static const QRegularExpression token(R"re("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|[][(){},])re");
    std::vector<Use> uses;
    int depth = 0;
    for (const auto& match : token.globalMatch(code.left(2000).toString())) {
        const QString text = match.captured();
        if (text.size() == 1)
            depth += QStringView(u"([{").count(text) - QStringView(u")]}").count(text);
        if (depth < 0) break;
        if (text == "," && depth == 0) {
            for (Use& use : uses) ++use.arguments;
        } else if (text.startsWith('"') && (uses.empty() || uses.front().arguments == 0)) {
            uses.push_back({text.mid(1).chopped(1).toStdString()});
        }
    }
    return uses;
}

std::vector<Use> usesInSources() {
    const QRegularExpression call(R"((?<![\w.>]|Message )message\((?!\)))");
    std::vector<Use> all;
    for (const char* folder : {GRIDLENS_SOURCE_DIR "/app", GRIDLENS_SOURCE_DIR "/ui"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
            if (!file.is_regular_file()) continue;
            const QString code = fromUtf8(readText(file));
            for (const auto& match : call.globalMatch(code)) {
                const auto uses = usesInCall(QStringView(code).mid(match.capturedEnd()));
                EXPECT_FALSE(uses.empty()) << "an id is not a literal in " << file;
                all.insert(all.end(), uses.begin(), uses.end());
            }
        }
    }
    return all;
}

TEST(Words, EveryMessageInTheSourcesHasAWording) {
    const auto uses = usesInSources();
    for (const Use& use : uses) EXPECT_TRUE(hasWording(use.id)) << use.id;
    EXPECT_GT(uses.size(), 300);
}

class InTwoLanguages : public testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(chinese_.load(GRIDLENS_CHINESE)); }

    QString inChinese(const Message& description) {
        QCoreApplication::installTranslator(&chinese_);
        QString words = wordsFor(description);
        QCoreApplication::removeTranslator(&chinese_);
        return words;
    }

private:
    int argumentCount_ = 0;
    std::array<char*, 1> arguments_{};
    QCoreApplication application_{argumentCount_, arguments_.data()};
    QTranslator chinese_;
};

TEST_F(InTwoLanguages, EveryWordingGetsItsArgumentsAndShowsTheSameOnes) {
    const QRegularExpression unfilled("%[1-9]");
    const auto marker = [](int number) { return "<<" + std::to_string(number) + ">>"; };
    for (const auto& [id, count] : usesInSources()) {
        Message description{id};
        for (int i = 0; i < count; ++i) description.arguments.push_back({marker(i)});
        const QString english = wordsFor(description);
        const QString chinese = inChinese(description);
        EXPECT_FALSE(english.contains(unfilled)) << id << ": " << english.toStdString();
        EXPECT_FALSE(chinese.contains(unfilled)) << id << ": " << chinese.toStdString();
        for (int i = 0; i < count; ++i)
            EXPECT_EQ(english.contains(fromUtf8(marker(i))), chinese.contains(fromUtf8(marker(i))))
                << id;
    }
}

TEST_F(InTwoLanguages, SizesAndInnerMessagesAreTranslatedAndTextIsNot) {
    const Message inner = message("file.too-large", "12 bytes", ByteCount{512});
    const Message placed = message("file.on-line", "a.toml", 268'435'456, inner);
    EXPECT_EQ(wordsFor(placed), "a.toml, line 268,435,456: " + wordsFor(inner));
    EXPECT_TRUE(wordsFor(inner).contains("512 bytes"));
    EXPECT_TRUE(inChinese(placed).endsWith(inChinese(inner)));
    EXPECT_TRUE(inChinese(inner).contains("512 字节"));
    EXPECT_TRUE(inChinese(inner).contains("12 bytes"));
}

TEST(Words, AnArgumentStaysAsTyped) {
    EXPECT_EQ(wordsFor(message("scene.bad-number", "%3", "int", "%1")).toStdString(),
              "%3 is of type int, which cannot hold \"%1\".");
}

}  // namespace
}  // namespace gridlens
