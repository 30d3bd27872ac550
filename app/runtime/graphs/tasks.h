#pragma once

#include "app/runtime/launch/launcher.h"
#include "app/runtime/transfers.h"

/// The work of each type of node. Each copies its arguments, and throws Refused where CUDA refuses
/// them as the node is made.
namespace gridlens::runtime {

Task kernelTask(Runtime& runtime, const void* stub, const Configuration& configuration,
                void** arguments);
Task copyTask(Runtime& runtime, const Transfer& transfer);
Task fillTask(Runtime& runtime, const Transfer& transfer, int value);
Task hostTask(Runtime& runtime, const char* call, cudaHostNodeParams given);
Task recordTask(Runtime& runtime, const char* call, cudaEvent_t event);
Task waitTask(Runtime& runtime, cudaEvent_t event);
/// The address is chosen now, and is the same at every launch.
Task allocationTask(Runtime& runtime, const char* call, cudaMemAllocNodeParams& given);
Task freeTask(Runtime& runtime, const char* call, void* pointer);

/// Runs the nodes in the order that their dependencies promise, after the stream's earlier work.
void launchGraph(Runtime& runtime, Executable& executable, cudaStream_t stream);

}  // namespace gridlens::runtime
