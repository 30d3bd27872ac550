#pragma once

#include "app/runtime/runtime.h"

namespace gridlens::runtime {

class LaunchTree;

/// What stands between <<< and >>>, and where.
struct Configuration {
    dim3 grid;
    dim3 block;
    std::size_t sharedBytes = 0;
    cudaStream_t stream = nullptr;
    SourcePlace place;
    bool isCooperative = false;
    LaunchTree* tree = nullptr;  ///< If a kernel makes the launch.
};

/// The kernel with this host stub, decoded. One that the simulator cannot run ends the program.
Function& decodedFunction(Runtime& runtime, const void* stub);

/// Refuses a launch as launchKernel would, but runs nothing.
void requireValidLaunch(Runtime& runtime, const void* stub, const Configuration& configuration,
                        void** arguments);

/// Checks a launch, records it and runs it. Throws Refused where a GPU would refuse it.
void launchKernel(Runtime& runtime, const void* stub, const Configuration& configuration,
                  void** arguments);

/// The same for a launch that a kernel has made, and that its tree starts now.
void launchChild(Runtime& runtime, Function& function, const Configuration& configuration,
                 void** arguments);

}  // namespace gridlens::runtime
