#pragma once

#include <string>

#include "app/message/message.h"

namespace gridlens {

inline std::string spelledOut(const Message& description) {
    std::string text = description.id;
    for (const auto& argument : description.arguments) text += "|" + argument;
    return text;
}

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
