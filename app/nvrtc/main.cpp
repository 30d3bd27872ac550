// gridlens-nvrtc runs NVRTC for gridlens. As a process of its own it can be killed when a compile
// takes too long or is no longer wanted, and a crash of the compiler loses nobody's work.
#include <iostream>

#include "app/nvrtc/compilation.h"
#include "app/system/standard_streams.h"

int main(int argc, char** argv) {
    using namespace gridlens;
    if (argc != 3) {
        std::cerr << "gridlens-nvrtc is a part of GridLens, which starts it when it is needed.\n";
        return 2;
    }
    std::ios::sync_with_stdio(false);
    std::optional<PrivateOutput> output;
    try {
        output.emplace().exitWhenUnheard();
        const Nvrtc nvrtc = Nvrtc::load(argv[1], argv[2]);
        for (std::string line; std::getline(std::cin, line);)
            output->writeLine(lineOf(nvrtc.compile(readNvrtcRequest(line))));
        return 0;
    } catch (const std::exception& error) {
        if (output)
            output->writeLine(lineOf(NvrtcReply{NvrtcReply::Status::NvrtcFailed, error.what()}));
        return 1;
    }
}
