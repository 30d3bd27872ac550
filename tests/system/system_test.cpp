#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "app/message/progress.h"
#include "app/system/child_process.h"
#include "app/system/files.h"
#include "app/system/shared_library.h"
#include "tests/support/refusal.h"
#include "tests/system/scratch_folder.h"

namespace gridlens {
namespace {

namespace fs = std::filesystem;

TEST(ChildProcess, ExchangesLinesLongerThanAnyBuffer) {
    ChildProcess echo({"cat"});
    const std::string large(8 << 20, 'x');
    echo.send(large);
    echo.send("second");
    EXPECT_TRUE(echo.readLine() == large);
    EXPECT_EQ(echo.readLine(), "second");
}

TEST(ChildProcess, ArgumentsStayText) {
    EXPECT_EQ(ChildProcess({"echo", "$HOME; *"}).readLine(), "$HOME; *");
}

TEST(ChildProcess, SaysHowItEnded) {
    ChildProcess failing({"sh", "-c", "echo sorry >&2; exit 7"});
    failing.send(std::string(8 << 20, 'x'));  // Never read, which must not raise SIGPIPE here.
    EXPECT_EQ(failing.readLine(), std::nullopt);
    const auto ending = failing.wait();
    EXPECT_EQ(ending.code, 7);
    EXPECT_EQ(ending.errors, "sorry\n");

    ChildProcess killed({"sh", "-c", "kill -9 $$"});
    EXPECT_EQ(killed.readLine(), std::nullopt);
    EXPECT_EQ(killed.wait().signal, "Killed");
}

TEST(ChildProcess, AWaitCanBeCancelledAndTheProcessIsThenGone) {
    int id = 0;
    {
        ChildProcess silent({"sh", "-c", "echo $$; exec sleep 1000"});
        id = std::stoi(silent.readLine().value());
        std::stop_source stop;
        const std::jthread canceller([&] { stop.request_stop(); });
        EXPECT_THROW(silent.readLine(stop.get_token()), Cancelled);
    }
    EXPECT_EQ(kill(id, 0), -1);
}

TEST(Files, ASaveReplacesTheFileAndKeepsItsLinkAndMode) {
    const ScratchFolder folder;
    saveAtomically(folder / "real", "old");
    fs::permissions(folder / "real", fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("real", folder / "link");
    saveAtomically(folder / "link", "new");
    EXPECT_EQ(readTextFile(folder / "real"), "new");
    EXPECT_EQ(fs::status(folder / "real").permissions(),
              fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(folder.fileCount(), 2);
}

TEST(Files, ASaveThatFailsHalfWayLosesNothing) {
    const ScratchFolder folder;
    saveAtomically(folder / "results", "old");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tiny{100, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tiny);
    const auto refused =
        refusal([&] { saveAtomically(folder / "results", std::string(999, 'x')); });
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_EQ(refused, "file.not-saved|" + folder / "results" + "|File too large");
    EXPECT_EQ(readTextFile(folder / "results"), "old");
    EXPECT_EQ(folder.fileCount(), 1);
}

TEST(Files, ARefusalNamesTheFileAndTheCause) {
    const ScratchFolder folder;
    const std::string lost = folder / "no/such";
    EXPECT_EQ(refusal([&] { requireSavable(lost); }),
              "file.not-saved|" + lost + "|No such file or directory");
    EXPECT_EQ(refusal([&] { requireSavable(folder / "."); }), "file.not-a-file|" + folder / ".");
    EXPECT_EQ(refusal([&] { readTextFile(lost); }),
              "file.not-read|" + lost + "|No such file or directory");
    EXPECT_EQ(refusal([&] { readTextFile(folder / "."); }),
              "file.not-read|" + folder / "." + "|Is a directory");
    requireSavable(folder / "fine");
    EXPECT_EQ(folder.fileCount(), 0);
}

TEST(SharedLibrary, GivesFunctionsOrSaysWhatIsMissing) {
    EXPECT_FALSE(SharedLibrary::open("libgridlens-absent.so"));
    const SharedLibrary maths = SharedLibrary::open("libm.so.6").value();
    EXPECT_EQ(maths.function<double(double)>("floor")(2.5), 2);
    EXPECT_EQ(refusal([&] { maths.function<void()>("absent"); }),
              "library.no-function|libm.so.6|absent");
}

TEST(Files, Utf16IsReadByItsMarkAndSavedAsItWas) {
    using namespace std::literals;
    const ScratchFolder folder;
    const std::string path = folder / "a.cu";
    for (const std::string& bytes :
         {"\xFF\xFEx\0\xE9\x77\x3D\xD8\x00\xDE"s, "\xFE\xFF\0x\x77\xE9\xD8\x3D\xDE\x00"s}) {
        saveAtomically(path, bytes);
        EXPECT_EQ(readTextFile(path), "x矩\U0001F600");
        saveMarkedText(path, readMarkedText(path));
        EXPECT_EQ(readFile(path), bytes);
        saveAtomically(path, bytes.substr(0, bytes.size() - 1));
        EXPECT_EQ(refusal([&] { readTextFile(path); }), "file.damaged-utf-16|" + path);
    }
}

}  // namespace
}  // namespace gridlens
