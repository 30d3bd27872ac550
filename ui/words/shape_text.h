#pragma once

#include "app/model/dim3.h"
#include "ui/words/words.h"

namespace gridlens {

/// "8×6", as pictures show it, with at least that many axes.
inline QString shapeText(Dim3 shape, int axes = 1) {
    return fromUtf8(toText(shape, axes)).replace(u'x', u'×');
}

}  // namespace gridlens
