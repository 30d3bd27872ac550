#pragma once

#include <QString>

#include "app/lessons/tutor.h"

namespace gridlens {

/// In the user's language, with its figures.
QString wordsOf(const FilledText& text);

/// The remark, if there is one, and the reply.
QString wordsOf(const LessonVerdict& verdict);
/// With no blank lines around it, and its first line indented as it was written.
QString listingOf(const FilledText& code);

/// Where a step's times come from. Empty if it has none.
QString recordingNote(const LessonStep& step);

/// For a label: `code` in a fixed width and **terms** in bold. All else stays text.
QString richTextOf(const QString& words);

}  // namespace gridlens
