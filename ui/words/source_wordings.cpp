#include <array>

#include "ui/words/wording.h"

namespace gridlens {

std::span<const Wording> sourceWordings() {
    static constexpr auto all = std::to_array<Wording>({
        {"compiler.said", QT_TRANSLATE_NOOP("Message", "%1")},
        {"compiler.line-numbers",
         QT_TRANSLATE_NOOP(
             "Message",
             "The lines of %1 begin with numbers, as in a printed listing. Delete the numbers.")},
        {"compiler.not-ascii",
         QT_TRANSLATE_NOOP("Message",
                           "Line %2 of %1 has a character that is not plain ASCII, outside any "
                           "comment. It may look like a space. Type that part again.")},
        {"compiler.lookalike",
         QT_TRANSLATE_NOOP("Message",
                           "Line %2 of %1 has %3 where the compiler needs %4. That comes from a "
                           "web page, a word processor or a Chinese input method. Type it again.")},
        {"source.line-numbers",
         QT_TRANSLATE_NOOP(
             "Message",
             "The lines begin with numbers, as in a printed listing. Delete the numbers.")},
        {"source.not-ascii", QT_TRANSLATE_NOOP("Message",
                                               "A character here is not plain ASCII. It may look "
                                               "like a space. Type that part again.")},
        {"source.lookalike",
         QT_TRANSLATE_NOOP("Message", "This has %1 where the compiler needs %2. Type it again.")},
        {"draft.error-on-line", QT_TRANSLATE_NOOP("Message", "Line %1 does not compile: %2")},
        {"draft.unreadable-recovery",
         QT_TRANSLATE_NOOP("Message",
                           "Unsaved work in %1 cannot be read by this version of GridLens. It has "
                           "been left as it is.")},
        {"compiler.too-many-fields",
         QT_TRANSLATE_NOOP(
             "Message",
             "At %1 the parameters come to more than %2 numbers. Pass a large array by pointer.")},
        {"scene.unknown-matrix",
         QT_TRANSLATE_NOOP("Message", "%1 has no matrix called \"%2\" to give a shape to.")},
        {"usage.bad-shape",
         QT_TRANSLATE_NOOP("Message", "--shape takes NAME=SHAPE, such as A=8x6, and not \"%1\".")},
        {"usage.unlike",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 cannot be compared with %2, since it does not take the same parameters.")},
    });
    return all;
}

}  // namespace gridlens
