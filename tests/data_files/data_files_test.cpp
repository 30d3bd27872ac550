#include <gmock/gmock.h>

#include <QImage>

#include "app/catalogue/catalogue.h"
#include "app/matrix_files/matrix_files.h"
#include "app/model/launch.h"
#include "app/system/files.h"
#include "tests/support/refusal.h"
#include "tests/system/scratch_folder.h"
#include "ui/data_files/data_file.h"
#include "ui/data_files/picture_file.h"

namespace gridlens {
namespace {

using namespace std::literals;
using testing::ElementsAre;
using testing::StartsWith;

std::vector<double> numbersIn(const LoadedCells& cells) {
    std::vector<double> numbers;
    for (std::int64_t i = 0; i < cells.count(); ++i)
        numbers.push_back(cells.type.valueOf(cells.bitsAt(i)));
    return numbers;
}

std::string npyOf(const std::string& header, const std::string& cells) {
    return "\x93NUMPY\x01\x00"s + static_cast<char>(header.size()) + '\0' + header + cells;
}

TEST(Csv, IsReadAsSpreadsheetsSaveIt) {
    for (const char* text :
         {"1,2.5\n-3,4\n", "a,b\r\n1, 2.5\r\n\r\n-3,4", ",a,b\nAnn,1,2.5\nBo,-3,4",
          "sep=;\n1;2,5;\n-3;4;\n", "1\t2,5\r-3\t4\r", "\"1\",\"2.5\"\n\"-3\",\"4\"",
          "  1  2.5e0\n -3  4\n", "１，２.５\n-3,4"}) {
        const LoadedCells cells = readCsv(text, "a.csv");
        EXPECT_EQ(cells.shape, (Dim3{2, 2})) << text;
        EXPECT_THAT(numbersIn(cells), ElementsAre(1, 2.5, -3, 4)) << text;
    }
    EXPECT_EQ(readCsv("9007199254740993", "a.csv").bitsAt(0), 9'007'199'254'740'993U);
}

TEST(Csv, NamesTheLineAtFault) {
    const auto refusalOf = [](const char* text) {
        return refusal([&] { readCsv(text, "a.csv"); });
    };
    EXPECT_EQ(refusalOf("1,2\r\n3\r\n"), "data.ragged|a.csv|2|1|2");
    EXPECT_EQ(refusalOf("1,2\n3,x\n"), "data.not-a-number|a.csv|2|x");
    EXPECT_EQ(refusalOf("\"1,000\",2\n"), "data.not-a-number|a.csv|1|1,000");
    EXPECT_EQ(refusalOf("only,words\n"), "data.no-numbers|a.csv");
}

TEST(Npy, IsReadInEveryOrder) {
    for (const std::string& file :
         {npyOf("{'descr': '|u1', 'fortran_order': False, 'shape': (2, 3), }", "\1\2\3\4\5\6"),
          npyOf("{'descr': '|u1', 'fortran_order': True, 'shape': (2, 3), }", "\1\4\2\5\3\6"),
          npyOf("{'descr': '>i2', 'fortran_order': False, 'shape': (2, 3), }",
                "\0\1\0\2\0\3\0\4\0\5\0\6"s)}) {
        EXPECT_EQ(readNpy(file, "a.npy").shape, (Dim3{3, 2}));
        EXPECT_THAT(numbersIn(readNpy(file, "a.npy")), ElementsAre(1, 2, 3, 4, 5, 6));
        for (std::size_t length = 0; length < file.size(); ++length)
            EXPECT_EQ(refusal([&] { readNpy(file.substr(0, length), "a.npy"); }),
                      "data.damaged|a.npy");
    }
    EXPECT_EQ(refusal([] { readNpy(npyOf("{'descr': '|O', 'shape': (1,)}", ""), "a.npy"); }),
              "data.npy-type|a.npy");
}

class DataFiles : public testing::Test {
protected:
    Scene filled(const std::string& name) {
        return withFile(adding, "A", name, loadCells(adding, "A", folder / name));
    }

    ScratchFolder folder;
    const Scene adding{findKernel("add-2d")};
};

TEST_F(DataFiles, WhatIsSavedIsReadBackAndSetsTheSize) {
    const Launch launch = resolve({adding.kernel, Dim3{5, 3}});
    const Buffer& original = launch.bufferCalled("A");
    std::string cells(original.bytes(), '\0');
    original.generate(0, original.cells(), reinterpret_cast<std::byte*>(cells.data()));
    for (const char* name : {"a.csv", "a.npy", "a.txt", "a.png", "a.pgm", "a.ppm"}) {
        saveAtomically(folder / name, fileOfCells(original, cells, name));
        const Launch again = resolve(filled(name));
        EXPECT_EQ(again.size, (Dim3{5, 3})) << name;
        for (std::int64_t i = 0; i < original.cells(); ++i)
            EXPECT_EQ(again.bufferCalled("A").initialBits(i), original.initialBits(i)) << name;
    }
}

TEST_F(DataFiles, ASizeThatWasGivenIsKept) {
    saveAtomically(folder / "a.csv", "1,2\n3,4\n");
    EXPECT_EQ(refusal([&] {
                  resolve(withFile({adding.kernel, Dim3{3, 3}}, "A", "a.csv",
                                   loadCells(adding, "A", folder / "a.csv"), true));
              }),
              "data.other-shape|a.csv|2x2|A|3x3");
}

TEST_F(DataFiles, ADamagedOrHugePictureIsRefused) {
    QImage noise(64, 64, QImage::Format_RGB32);
    for (int i = 0; i < 64 * 64; ++i) noise.setPixel(i % 64, i / 64, i * 2'654'435'761U);
    for (const char* name : {"a.png", "a.jpg", "a.ppm"}) {
        ASSERT_TRUE(noise.save(QString::fromStdString(folder / name)));
        const std::string bytes = readFile(folder / name);
        EXPECT_EQ(readPictureFile(bytes, name).channels, 3);
        EXPECT_EQ(refusal([&] { readPictureFile(bytes.substr(0, bytes.size() / 2), name); }),
                  "data.damaged|"s + name);
    }
    EXPECT_THAT(refusal([] { readPictureFile("P5\n10000 10000\n255\n.", "a.pgm"); }),
                StartsWith("data.too-many-pixels|a.pgm|10000x10000"));
    EXPECT_EQ(refusal([] { readPictureFile("<svg/>", "a.png"); }), "data.not-a-picture|a.png");
}

TEST_F(DataFiles, ASceneHoldsThem) {
    saveAtomically(folder / "a.csv", "1,2\n3,4\n");
    saveAtomically(folder / "scene.toml", textOf({{filled("a.csv")}}));
    std::filesystem::remove(folder / "a.csv");
    const Launch launch = resolve(withFilesRead(loadScene(folder / "scene.toml")).launch.scene);
    EXPECT_EQ(launch.bufferCalled("A").type.valueOf(launch.bufferCalled("A").initialBits(2)), 3);
}

}  // namespace
}  // namespace gridlens
