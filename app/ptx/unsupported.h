#pragma once

#include "app/message/message.h"

namespace gridlens {

/// An instruction, register or function that the simulator does not have.
struct UnsupportedFeature : Failure {
    UnsupportedFeature(std::string_view name, int line)
        : Failure(message("sim.unsupported", name, line), Blame::Usage,
                  LaunchRefusal{LaunchRefusal::Kind::Unsupported, line}),
          feature(name) {}

    std::string feature;
};

}  // namespace gridlens
