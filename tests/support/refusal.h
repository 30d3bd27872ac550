#pragma once

#include <string>

#include "app/message/message.h"

namespace gridlens {

/// "id|argument|argument" of the Failure that `work` throws.
template <class Work>
std::string refusal(Work work) {
    try {
        work();
    } catch (const Failure& failure) {
        return spelledOut(failure.reason());
    }
    return "accepted";
}

}  // namespace gridlens
