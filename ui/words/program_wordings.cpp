#include <array>

#include "ui/words/wording.h"

namespace gridlens {

std::span<const Wording> programWordings() {
    static constexpr auto all = std::to_array<Wording>({
        {"program.no-source",
         QT_TRANSLATE_NOOP("Message", "Name at least one source file: .cu, .cpp or .c.")},
        {"program.no-folder", QT_TRANSLATE_NOOP("Message", "There is no folder %1 to search.")},
        {"program.bad-define",
         QT_TRANSLATE_NOOP(
             "Message",
             "\"%1\" is not a macro definition. Write -D NAME or -D NAME=VALUE, on one line.")},
        {"program.no-nvcc",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 is a whole program, which needs NVIDIA's compiler, and no nvcc was found. Install "
             "the CUDA toolkit (no GPU is needed), or set CUDAToolkit_ROOT to its folder.")},
        {"program.no-host-compiler",
         QT_TRANSLATE_NOOP(
             "Message",
             "nvcc could not run the C++ compiler that it needs for host code. Install g++.")},
        {"program.no-runtime",
         QT_TRANSLATE_NOOP(
             "Message",
             "This copy of GridLens lacks %1, which programs are linked to. Install it again.")},
        {"program.missing-header",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1, line %2: there is no %3. Books and blogs keep such a header with their sample "
             "code: save it beside this file, or give its folder with -I.")},
        {"program.windows-header",
         QT_TRANSLATE_NOOP("Message",
                           "%1, line %2: %3 exists only on Windows. Remove the line, and use "
                           "<chrono> for timers and getchar() to wait for a key.")},
        {"program.no-library",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1, line %2: %3 belongs to %4, and programs run here without that library. The "
             "simulator runs your own kernels, the CUDA runtime's calls, cuBLAS and cuRAND.")},
        {"program.no-call",
         QT_TRANSLATE_NOOP("Message",
                           "%1, line %2: the simulator does not support %3. The manual's page on "
                           "whole programs lists what it supports.")},
        {"program.undefined",
         QT_TRANSLATE_NOOP("Message",
                           "%1, line %2: %3 is declared, but none of the files defines it. Add the "
                           "file that defines it to the program. If it is from a library, name "
                           "that with -l, as in -lpng.")},
        {"program.host-library",
         QT_TRANSLATE_NOOP("Message",
                           "%1, line %2: %3 belongs to %4. Install that library. Then give the "
                           "folder of its headers with -I, and its name with -l.")},
        {"program.compiled-kernels",
         QT_TRANSLATE_NOOP("Message",
                           "%1 holds kernels that are already compiled, and the simulator needs "
                           "their source. Add its .cu files to the program instead.")},
        {"program.retired-in-header",
         QT_TRANSLATE_NOOP("Message",
                           "%2 uses %1, which has been removed from CUDA. It still works in "
                           "GridLens, but today's nvcc may refuse it.")},
        {"program.library-not-found",
         QT_TRANSLATE_NOOP("Message",
                           "The library %1 was not found. Install its development package, or give "
                           "its folder with -L.")},
        {"program.defined-twice", QT_TRANSLATE_NOOP("Message",
                                                    "%1 is defined in more than one of the files. "
                                                    "Keep one, or mark it static or inline.")},
        {"program.no-main",
         QT_TRANSLATE_NOOP("Message",
                           "%1 has no main function, so it is not a whole program. Add the file "
                           "that has main, or check only its kernel with \"gridlens check\".")},
        {"program.stand-in",
         QT_TRANSLATE_NOOP("Message",
                           "%1 was not found, so GridLens uses its own small replacement, with the "
                           "usual error checks and timer.")},
        {"program.stand-in-lacks",
         QT_TRANSLATE_NOOP("Message",
                           "%1, line %2: %3 was not found, and GridLens's replacement for it has "
                           "only error checks and a timer. Save the real header beside this file, "
                           "or give its folder with -I. The compiler stops at line %4: %5")},
        {"compiler.undefined", QT_TRANSLATE_NOOP("Message",
                                                 "\"%1\" is undefined. Check its spelling and its "
                                                 "capitals, and that it is declared above.")},
        {"compiler.call-lacks-launch",
         QT_TRANSLATE_NOOP("Message",
                           "A kernel is called like a plain function. Launch it with <<<grid, "
                           "block>>> after its name.")},
        {"compiler.launch-of-function",
         QT_TRANSLATE_NOOP("Message",
                           "This launches a function that is not a kernel. Put __global__ before "
                           "its definition.")},
        {"program.texture-reference",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1, line %2: texture references, such as texture<float, 2> and cudaBindTexture, are "
             "gone from CUDA since version 12. Make a cudaTextureObject_t with "
             "cudaCreateTextureObject, pass it to the kernel, and read it with "
             "tex2D<float>(object, x, y) or tex1Dfetch<float>(object, i).")},
        {"program.void-main",
         QT_TRANSLATE_NOOP(
             "Message", "void main was read as int main. Only Visual Studio accepts it as it is.")},
        {"program.retired", QT_TRANSLATE_NOOP("Message",
                                              "%1 has been removed from CUDA. It still works in "
                                              "GridLens, but today's nvcc may refuse it.")},
        {"program.none-has-main",
         QT_TRANSLATE_NOOP("Message",
                           "Several files open as one program, but none of these %1 has a main. To "
                           "look at a kernel, open its file alone.")},
        {"program.build-stopped",
         QT_TRANSLATE_NOOP("Message", "The build was stopped. The program did not run.")},
        {"program.stopped", QT_TRANSLATE_NOOP("Message", "The program was stopped.")},
        {"program.exit-code", QT_TRANSLATE_NOOP("Message", "The program ended with exit code %1.")},
        {"program.ended-early",
         QT_TRANSLATE_NOOP("Message",
                           "GridLens ended the program, because it cannot finish that launch.")},
        {"program.crashed", QT_TRANSLATE_NOOP("Message", "The program crashed: %1.")},
        {"program.null-on-host", QT_TRANSLATE_NOOP("Message",
                                                   "The program crashed on a null pointer. Did an "
                                                   "allocation fail, or was it never made?")},
        {"program.stack-overflow",
         QT_TRANSLATE_NOOP("Message",
                           "The program ran out of stack. Is there a large array inside a "
                           "function? Allocate it with malloc or new, or make it static.")},
        {"program.killed", QT_TRANSLATE_NOOP("Message",
                                             "The system killed the program, most likely because "
                                             "memory ran out. Use smaller sizes.")},
        {"program.memory-short",
         QT_TRANSLATE_NOOP(
             "Message",
             "The program asks for %1 more, but only %3 is free. It already has %2. The simulator "
             "keeps device memory in this computer's memory. Use smaller sizes.")},
        {"program.memory-ran-out",
         QT_TRANSLATE_NOOP(
             "Message", "This computer ran out of memory for the simulator. Use smaller sizes.")},
        {"program.printing-lost",
         QT_TRANSLATE_NOOP(
             "Message",
             "What this launch printed is lost, as on a GPU, because the program ends without "
             "waiting for it. Call cudaDeviceSynchronize() after the launch.")},
        {"program.not-checked",
         QT_TRANSLATE_NOOP("Message",
                           "%1 ran, but it was not checked for races and barriers, because the "
                           "simulator cannot run its debug build.")},
        {"program.launch-bounds",
         QT_TRANSLATE_NOOP("Message",
                           "A block of %1 has %2 threads, and the kernel's __launch_bounds__ "
                           "allows %3. A GPU refuses the launch.")},
        {"program.unchecked-launch",
         QT_TRANSLATE_NOOP("Message",
                           "The program does not notice that this launch was refused, and goes on "
                           "without its results. Check cudaGetLastError() after each launch.")},
        {"program.host-argument",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 is given a host pointer, and the kernel uses it on line %2. A GPU stops with "
             "\"illegal memory access\". Pass the pointer that cudaMalloc gave.")},
        {"program.host-pointer-stored",
         QT_TRANSLATE_NOOP(
             "Message",
             "On line %1 the kernel follows a pointer to host memory. Copying a struct or a table "
             "copies its pointers as they are: each needs a cudaMalloc and a copy of its own.")},
        {"program.library-pointer",
         QT_TRANSLATE_NOOP(
             "Message",
             "A kernel of Thrust or CUB follows a pointer that leads to no device memory. Pass it "
             "only device memory that has not been freed. An output vector must have its size "
             "before the call, since an empty one has no memory.")},
        {"program.library-overrun",
         QT_TRANSLATE_NOOP("Message",
                           "A kernel of Thrust or CUB goes outside an array of %1. Check that each "
                           "range lies inside its array, and that the output has room for the "
                           "whole result. A vector does not grow by itself.")},
        {"program.null-argument",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 is given a null pointer, and the kernel uses it on line %2. Allocate it first "
             "with cudaMalloc(&pointer, bytes), and check that the call succeeds.")},
        {"program.kernel-uses-freed",
         QT_TRANSLATE_NOOP("Message",
                           "%1 was freed on line %2, and the kernel uses it on line %3. Free it "
                           "after its last use.")},
        {"program.kernel-uses-reset",
         QT_TRANSLATE_NOOP("Message",
                           "cudaDeviceReset freed %1, and the kernel uses it on line %2. Call "
                           "cudaDeviceReset only at the end of the program.")},
        {"program.uninitialized-read",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 reads %3, but nothing has written that part of %4, so it gets "
             "whatever was left there. Fill it first, by a copy or with cudaMemset.")},
        {"program.unset-variable",
         QT_TRANSLATE_NOOP("Message",
                           "%1 is used here, but is never given a first value, so it starts as "
                           "whatever was left in its register. Set it where it is declared.")},
        {"program.unset-value",
         QT_TRANSLATE_NOOP("Message",
                           "A variable on this line is never given a first value, so it starts as "
                           "whatever was left in its register. Set it where it is declared.")},
        {"program.short-grid",
         QT_TRANSLATE_NOOP("Message",
                           "Part of %1 is never written: a grid of %2 blocks of %3 threads ends "
                           "before the data does. Round up, as in (n + block - 1) / block. Also "
                           "check that the grid's x and y match the kernel's columns and rows.")},
        {"program.short-block",
         QT_TRANSLATE_NOOP("Message",
                           "Part of %1 is never written: the kernel's index leaves out blockIdx, "
                           "so it reaches only as far as one block of %2. Add blockIdx times "
                           "blockDim, and launch enough blocks.")},
        {"program.left-unwritten",
         QT_TRANSLATE_NOOP("Message",
                           "No kernel writes %1 of the cells of %2. The first is %2[%3]. That is "
                           "fine for a border or for unused cells at the end. Otherwise, check the "
                           "kernel's index and its bounds guard.")},
        {"program.fetched-blank",
         QT_TRANSLATE_NOOP("Message",
                           "This copies %1 to the host, but nothing has ever written it. Is it the "
                           "kernel's output, and was the kernel launched?")},
        {"program.fetched-too-early",
         QT_TRANSLATE_NOOP("Message",
                           "This copies %1 to the host before the kernel has written it, and it is "
                           "not copied again later. Move this copy after the launch.")},
        {"program.no-wait",
         QT_TRANSLATE_NOOP(
             "Message",
             "The host uses %1, but on a GPU the work from line %2 may still be writing it. The "
             "host has not waited for that work. Call cudaDeviceSynchronize() before this line, or "
             "wait for that work's own stream.")},
        {"program.device-pointer-on-host",
         QT_TRANSLATE_NOOP("Message",
                           "The host uses %1, which is device memory, and crashes. Copy it to a "
                           "host array with cudaMemcpy, and free it only with cudaFree.")},
        {"program.argument-without-address",
         QT_TRANSLATE_NOOP("Message",
                           "Entry %1 of the kernel's arguments is the device pointer %2 itself, so "
                           "the program crashes when CUDA reads it. Each entry must be the address "
                           "of an argument: write &%2.")},
        {"program.host-uses-freed",
         QT_TRANSLATE_NOOP(
             "Message",
             "The host uses %1, which was freed on line %2. Free it after its last use.")},
        {"program.host-uses-reset",
         QT_TRANSLATE_NOOP("Message",
                           "The host uses %1, which cudaDeviceReset has freed. Call "
                           "cudaDeviceReset only at the end of the program.")},
        {"program.host-overrun",
         QT_TRANSLATE_NOOP("Message",
                           "The host reads or writes outside %1, which has %2 bytes. Check the "
                           "index against its size. This also happens if it is given to free or "
                           "delete: use cudaFree or cudaFreeHost.")},
        {"program.freed-twice", QT_TRANSLATE_NOOP("Message", "%1 was already freed on line %2.")},
        {"program.wrong-free",
         QT_TRANSLATE_NOOP("Message",
                           "%1 frees nothing here, because this pointer comes from another kind of "
                           "allocation. Use cudaFree after cudaMalloc, cudaFreeHost after "
                           "cudaMallocHost, and free after malloc.")},
        {"program.not-a-symbol",
         QT_TRANSLATE_NOOP("Message",
                           "%1 needs a __device__ or __constant__ variable itself: not its "
                           "address, its name in quotes, or a pointer from cudaMalloc.")},
        {"program.copy-kind", QT_TRANSLATE_NOOP("Message",
                                                "%1 is given a direction (cudaMemcpyKind) that is "
                                                "not valid for it, so nothing is copied.")},
        {"program.copy-null", QT_TRANSLATE_NOOP("Message",
                                                "%1 is given a null pointer, so it does nothing. "
                                                "Was the memory allocated, and did that succeed?")},
        {"program.narrow-pitch",
         QT_TRANSLATE_NOOP("Message",
                           "%1 is given rows of %2 bytes with a pitch of %3, so it does nothing. "
                           "Both are in bytes, and the pitch is at least the width.")},
        {"program.copy-overruns",
         QT_TRANSLATE_NOOP("Message",
                           "%1 is asked for %2 bytes from byte %3 of %4, which has only %5 bytes, "
                           "so it does nothing. Give it the size that was allocated.")},
        {"program.copy-overruns-host",
         QT_TRANSLATE_NOOP("Message",
                           "%1 copies %2 bytes, but the host array %3 has room for only %4. The "
                           "size must be the number of cells times the size of one cell. Correct "
                           "the size, or make the array larger if it is too short.")},
        {"program.copy-freed", QT_TRANSLATE_NOOP("Message",
                                                 "%1 is given %2, which was freed on line %3, so "
                                                 "it does nothing. Free it after its last use.")},
        {"program.copy-reset",
         QT_TRANSLATE_NOOP("Message",
                           "%1 is given %2, which cudaDeviceReset has freed, so it does nothing. "
                           "Call cudaDeviceReset only at the end of the program.")},
        {"program.copy-said-to-device",
         QT_TRANSLATE_NOOP("Message",
                           "%1 says host to device, but its destination is on the host and its "
                           "source on the device, so nothing is copied. The destination comes "
                           "first; results come back with cudaMemcpyDeviceToHost.")},
        {"program.copy-said-to-host",
         QT_TRANSLATE_NOOP("Message",
                           "%1 says device to host, but its destination is on the device and its "
                           "source on the host, so nothing is copied. The destination comes first; "
                           "inputs go out with cudaMemcpyHostToDevice.")},
        {"program.destination-not-device",
         QT_TRANSLATE_NOOP("Message",
                           "%1 needs device memory as its destination, and this is not, so it does "
                           "nothing. Pass the pointer that cudaMalloc gave, without &. A "
                           "__device__ or __constant__ variable needs cudaMemcpyToSymbol.")},
        {"program.source-not-device",
         QT_TRANSLATE_NOOP("Message",
                           "%1 needs device memory as its source, and this is not, so it does "
                           "nothing. Pass the pointer that cudaMalloc gave, without &. A "
                           "__device__ or __constant__ variable needs cudaMemcpyFromSymbol.")},
        {"program.array-as-pointer",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 is given a CUDA array, which is a handle and no pointer, so it does nothing. Use "
             "cudaMemcpy2DToArray or cudaMemcpy2DFromArray, or cudaMemcpy3D for a volume.")},
        {"program.copy-kind-ignored",
         QT_TRANSLATE_NOOP(
             "Message",
             "The direction given to %1 says that %2 is host memory, but it is device memory. CUDA "
             "follows the pointers and ignores the direction. Check which way you mean to copy.")},
        {"program.input-copied-backwards",
         QT_TRANSLATE_NOOP("Message",
                           "This copies %1 to the host before anything has written it. A kernel "
                           "then reads %1 while it is still empty. To send the input, make %1 the "
                           "first argument and use cudaMemcpyHostToDevice.")},
        {"program.result-copied-backwards",
         QT_TRANSLATE_NOOP("Message",
                           "This overwrites %1 from the host, so what the launch on line %2 wrote "
                           "there is never used. To fetch the result, put the host array first and "
                           "use cudaMemcpyDeviceToHost.")},
        {"program.copy-in-cells",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 copies only %2 bytes of %3, but %2 cells take %4 bytes. The size is in bytes, not "
             "cells: multiply it by the size of one cell, which is %5 here.")},
        {"program.upload-short",
         QT_TRANSLATE_NOOP("Message",
                           "%1 fills only %2 of the %4 bytes of %3, and a kernel reads beyond "
                           "them. Give it the size that was allocated.")},
        {"program.fetch-short",
         QT_TRANSLATE_NOOP("Message",
                           "%1 fetches only %2 of the %4 bytes that kernels wrote to %3, and no "
                           "other copy fetches the rest. Is its size the one that was allocated?")},
        {"program.size-of-pointer",
         QT_TRANSLATE_NOOP("Message",
                           "sizeof(%1) is the size of a pointer, 8 bytes, and the array has %2. "
                           "Use the number of cells times the size of one.")},
        {"program.copy-of-pointer",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 is given &%2, the address of the pointer and not of the array. Leave out the &.")},
        {"program.never-fetched",
         QT_TRANSLATE_NOOP("Message",
                           "This launch writes %1, but the program never copies any result back, "
                           "so the host's arrays keep their old values. Add a cudaMemcpy with "
                           "cudaMemcpyDeviceToHost after it.")},
        {"program.estimated-times",
         QT_TRANSLATE_NOOP("Message",
                           "This runs on the simulator. The times of kernels and copies are "
                           "estimates for the %1, not measurements.")},
        {"program.host-writes-early",
         QT_TRANSLATE_NOOP(
             "Message",
             "The host changes %1, but on a GPU the work from line %2 may still be reading it. The "
             "host has not waited for that work. Call cudaDeviceSynchronize() before this line, or "
             "wait for that work's own stream.")},
        {"program.stream-reads-early",
         QT_TRANSLATE_NOOP("Message",
                           "This reads %1, but the work from line %2, in another stream, may still "
                           "be writing it. %3")},
        {"program.stream-writes-early",
         QT_TRANSLATE_NOOP("Message",
                           "This overwrites %1, but the work from line %2, in another stream, may "
                           "still be reading it. %3")},
        {"program.streams-both-write",
         QT_TRANSLATE_NOOP("Message",
                           "This writes %1, and so does the work from line %2, in another stream. "
                           "Either may come last. %3")},
        {"program.streams-unordered",
         QT_TRANSLATE_NOOP("Message",
                           "Put both in the same stream, or call cudaDeviceSynchronize() before "
                           "this line. To let the host go on, record an event after the earlier "
                           "work, and then call cudaStreamWaitEvent for this stream.")},
        {"program.streams-non-blocking",
         QT_TRANSLATE_NOOP("Message",
                           "A stream made with cudaStreamNonBlocking and the default stream do not "
                           "wait for each other. Put both in the same stream, or call "
                           "cudaDeviceSynchronize() before this line.")},
        {"program.a-stream", QT_TRANSLATE_NOOP("Message", "a stream")},
        {"program.an-event", QT_TRANSLATE_NOOP("Message", "an event")},
        {"program.a-pool", QT_TRANSLATE_NOOP("Message", "a memory pool")},
        {"program.handle-destroyed",
         QT_TRANSLATE_NOOP("Message",
                           "This call fails, because it is given %1 that line %2 has destroyed. "
                           "Destroy it once, after its last use.")},
        {"program.handle-not-made",
         QT_TRANSLATE_NOOP("Message",
                           "This call fails, because it is given %1 that was never created. Call "
                           "%2 for it first.")},
        {"program.start-event", QT_TRANSLATE_NOOP("Message", "the start event")},
        {"program.stop-event", QT_TRANSLATE_NOOP("Message", "the stop event")},
        {"program.event-not-recorded",
         QT_TRANSLATE_NOOP("Message",
                           "cudaEventElapsedTime gives no time, because %1 was never recorded. "
                           "Call cudaEventRecord for the start event before the work, and for the "
                           "stop event after it.")},
        {"program.event-keeps-no-time",
         QT_TRANSLATE_NOOP("Message",
                           "cudaEventElapsedTime gives no time, because %1 was made with "
                           "cudaEventDisableTiming. Make it with cudaEventCreate.")},
        {"program.event-not-ready",
         QT_TRANSLATE_NOOP("Message",
                           "cudaEventElapsedTime answers cudaErrorNotReady and gives no time, "
                           "because the GPU may not have reached the event from line %1 yet. Call "
                           "cudaEventSynchronize on that event before this line.")},
        {"program.events-swapped",
         QT_TRANSLATE_NOOP(
             "Message",
             "This time is negative, because the start event (line %1) is recorded after the stop "
             "event (line %2). Give cudaEventElapsedTime the earlier event first.")},
        {"program.events-in-other-stream",
         QT_TRANSLATE_NOOP("Message",
                           "This event does not wait for the launch on line %1, which is in "
                           "another stream, so the time leaves the kernel out. Record both events "
                           "in the launch's stream: cudaEventRecord(event, stream).")},
        {"program.events-time-nothing",
         QT_TRANSLATE_NOOP(
             "Message",
             "No launch and no copy comes between the event on line %1 and this one, so they time "
             "nothing. Record the start event before the launch, and the stop event after it.")},
        {"program.clock-read-early",
         QT_TRANSLATE_NOOP("Message",
                           "The clock is read here, but on a GPU the work from line %1 may not "
                           "have finished. That call only queues the work and returns, so the time "
                           "is too short. Call cudaDeviceSynchronize() before this line.")},
        {"program.failure-ignored",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 fails here with %2 (\"%3\"), and the program goes on as if it had worked. Correct "
             "the call, and compare what it returns with cudaSuccess.")},
        {"program.copy-of-row-table",
         QT_TRANSLATE_NOOP(
             "Message",
             "%2 holds pointers to the rows, not the cells, so %1 copies addresses in place of the "
             "data. Copy each row with its own call, from %2[row] to the device pointer + row * "
             "columns, or back. Or keep the matrix in one flat array.")},
        {"program.copy-of-first-row",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 copies %2 bytes at the first row of %3, which has only %4. The rows were "
             "allocated one by one, so they do not follow each other in memory. Copy each row with "
             "its own call, or keep the matrix in one flat array.")},
        {"program.checked",
         QT_TRANSLATE_NOOP("Message",
                           "No mistake was found in memory accesses, races, barriers, warp masks, "
                           "launches, copies, streams or timers. GridLens cannot check whether the "
                           "arithmetic is the one that you mean, or what other inputs would do.")},
        {"program.checked-but-races",
         QT_TRANSLATE_NOOP(
             "Message",
             "No mistake was found, but races, barriers and warp masks were not "
             "checked in %1. A launch with less work in each block can be checked for them.")},
        {"program.rough-time",
         QT_TRANSLATE_NOOP(
             "Message",
             "The estimated time of %1 counts only the bytes that it moves, so it may be far too "
             "short. Its blocks wait for each other, or run too long to be sampled.")},
    });
    return all;
}

}  // namespace gridlens
