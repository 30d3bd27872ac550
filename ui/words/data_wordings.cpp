#include <array>

#include "ui/words/wording.h"

namespace gridlens {

std::span<const Wording> dataWordings() {
    static constexpr auto all = std::to_array<Wording>({
        {"data.other-shape",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 is %2, but %3 is %4 in this launch. Change the size, or the shape of %3.")},
        {"data.other-type",
         QT_TRANSLATE_NOOP("Message",
                           "%1 has numbers that %2 cannot hold, because its cells are %3.")},
        {"data.ragged",
         QT_TRANSLATE_NOOP("Message",
                           "Line %2 of %1 has %3 numbers, but the lines before it have %4.")},
        {"data.not-a-number",
         QT_TRANSLATE_NOOP("Message", "Line %2 of %1 has \"%3\" where a number should be.")},
        {"data.no-numbers", QT_TRANSLATE_NOOP("Message", "%1 holds no numbers.")},
        {"data.damaged", QT_TRANSLATE_NOOP("Message", "%1 is damaged or cut short.")},
        {"data.npy-type", QT_TRANSLATE_NOOP("Message",
                                            "%1 does not hold plain integers or floats. Convert "
                                            "the array with astype(), and save it again.")},
        {"data.not-a-picture",
         QT_TRANSLATE_NOOP("Message", "%1 is not a PNG, JPEG, PGM or PPM picture.")},
        {"data.too-many-pixels",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 is %2 pixels, and GridLens opens pictures of up to %3 pixels. Make it smaller.")},
        {"data.not-saved-as-picture",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 would be a picture of %2 pixels, which is too large for this kind of file.")},
        {"data.too-large-for-scene",
         QT_TRANSLATE_NOOP(
             "Message", "A scene holds its data files, and may be up to %1. Use a smaller file.")},
        {"data.no-matrix", QT_TRANSLATE_NOOP("Message", "%1 has no matrix to fill from a file.")},
        {"data.file-not-held",
         QT_TRANSLATE_NOOP("Message", "The file %2 for %1 is not loaded. Give it again.")},
        {"toml.unused-file", QT_TRANSLATE_NOOP("Message",
                                               "No argument uses this file. Under [arguments], "
                                               "give %1 an @ and the name of the file.")},
        {"usage.bad-save",
         QT_TRANSLATE_NOOP("Message",
                           "--save takes NAME=FILE, such as out=result.png, and not \"%1\".")},
        {"usage.file-in-sweep",
         QT_TRANSLATE_NOOP(
             "Message",
             "bench times many sizes, and a file has only one. Leave out the file for %1.")},
    });
    return all;
}

}  // namespace gridlens
