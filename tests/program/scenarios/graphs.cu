// Mistakes with graphs, each with the cure that its finding advises, and correct programs that look
// like them.
#include <chrono>

#include "scenario.h"

const cudaMemcpyKind DOWN = cudaMemcpyDeviceToHost;

cudaStream_t newStream(unsigned flags = cudaStreamDefault) {
    cudaStream_t stream;
    cudaStreamCreateWithFlags(&stream, flags);
    return stream;
}

cudaEvent_t newEvent() {
    cudaEvent_t event;
    cudaEventCreate(&event);
    return event;
}

cudaGraph_t newGraph() {
    cudaGraph_t graph;
    cudaGraphCreate(&graph, 0);
    return graph;
}

cudaStream_t capturing(unsigned flags = cudaStreamDefault) {
    cudaStream_t stream = newStream(flags);
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    return stream;
}

void makeWait(cudaStream_t later, cudaStream_t earlier) {
    cudaEvent_t event = newEvent();
    cudaEventRecord(event, earlier);
    cudaStreamWaitEvent(later, event);
}

cudaGraphExec_t launch(cudaGraph_t graph) {
    cudaGraphExec_t executable = nullptr;
    cudaGraphInstantiate(&executable, graph);
    cudaGraphLaunch(executable, 0);
    return executable;
}

cudaGraph_t endOf(cudaStream_t stream) {
    cudaGraph_t graph;
    cudaStreamEndCapture(stream, &graph);
    return graph;
}

/// The parameters of a node that runs `twice`.
struct Doubling {
    int *in, *out, n = N;
    void* arguments[3] = {&in, &out, &n};
    cudaKernelNodeParams node = {(void*)twice<int>, 4, 256, 0, arguments};
};

SCENARIO(nodeLacksItsDependency) {
    Doubling first{counting(), blank()}, second{first.out, blank()};
    cudaGraph_t graph = newGraph();
    cudaGraphNode_t one, two;
    cudaGraphAddKernelNode(&one, graph, nullptr, 0, &first.node);
    cudaGraphAddKernelNode(&two, graph, &one, mended, &second.node);  // error: global-race
    launch(graph);
    show(second.out);
}

SCENARIO(argumentLacksItsAddress) {
    Doubling doubling{counting(), blank()};
    if (!mended) doubling.arguments[1] = doubling.out;
    cudaGraph_t graph = newGraph();
    cudaGraphNode_t node;
    cudaGraphAddKernelNode(&node, graph, nullptr, 0, &doubling.node);  // error: host-pointer
    launch(graph);
    show(doubling.out);
}

SCENARIO(capturedAndNeverLaunched) {
    int *in = counting(), *out = zeros();
    cudaStream_t stream = capturing();
    twice<<<4, 256, 0, stream>>>(in, out, N);
    cudaGraph_t graph;
    cudaStreamEndCapture(stream, &graph);  // warning: invalid-launch
    if (mended) launch(graph);
    show(out);
}

SCENARIO(nodeOverwritesWhatAnotherReads) {
    Doubling first{counting(), blank()};
    cudaGraph_t graph = newGraph(), child = newGraph();
    cudaGraphNode_t one, two;
    cudaGraphAddKernelNode(&one, child, nullptr, 0, &first.node);
    cudaGraphAddChildGraphNode(&one, graph, nullptr, 0, child);
    const cudaMemsetParams clear = {first.in, 0, 0, 4, N, 1};
    cudaGraphAddMemsetNode(&two, graph, nullptr, 0, &clear);  // error: global-race
    if (mended) cudaGraphAddDependencies(graph, &one, &two, 1);
    launch(graph);
    show(first.out);
}

SCENARIO(hostNodeDoesNotWaitForTheCopy) {
    int* total;
    cudaMallocHost(&total, sizeof(int));
    const auto print = [](void* cell) {
        printf("%d\n", *(int*)cell);  // error: global-race
    };
    const cudaHostNodeParams call = {print, total};
    cudaGraph_t graph = newGraph();
    cudaGraphNode_t host, fetch;
    cudaGraphAddHostNode(&host, graph, nullptr, 0, &call);
    cudaGraphAddMemcpyNode1D(&fetch, graph, nullptr, 0, total, counting(), sizeof(int), DOWN);
    if (mended) cudaGraphAddDependencies(graph, &fetch, &host, 1);
    launch(graph);
    cudaDeviceSynchronize();
}

SCENARIO(hostDoesNotWaitForTheGraph) {
    int *in = counting(), *out = managed();
    cudaStream_t stream = capturing();
    twice<<<4, 256, 0, stream>>>(in, out, N);
    cudaLaunchHostFunc(stream, [](void*) {}, nullptr);
    launch(endOf(stream));
    if (mended) cudaDeviceSynchronize();
    printf("%d\n", out[0]);  // error: global-race
}

SCENARIO(hostDoesNotWaitForAPageableCopy) {
    int *cells = counting(), first = 0;
    cudaStream_t stream = capturing();
    cudaMemcpyAsync(&first, cells, sizeof first, DOWN, stream);  // warning: global-race
    launch(endOf(stream));
    if (mended) cudaStreamSynchronize(0);
    printf("%d\n", first);
    cudaFree(cells);
}

SCENARIO(forkComesBeforeTheProducer) {
    int *in = counting(), *middle = blank(), *out = blank();
    cudaStream_t side = newStream(), stream = capturing();
    makeWait(side, stream);
    twice<<<4, 256, 0, stream>>>(in, middle, N);
    if (mended) makeWait(side, stream);
    twice<<<4, 256, 0, side>>>(middle, out, N);  // error: global-race
    makeWait(stream, side);
    launch(endOf(stream));
    show(out);
}

SCENARIO(forkIsNeverJoined) {
    int *in = counting(), *out = zeros();
    cudaStream_t side = newStream(), stream = capturing();
    makeWait(side, stream);
    twice<<<4, 256, 0, side>>>(in, out, N);
    if (mended) makeWait(stream, side);
    cudaGraph_t graph;
    cudaStreamEndCapture(stream, &graph);  // error: failed-call
    launch(graph);
    show(out);
}

SCENARIO(waitInsideTheCapture) {
    int *in = counting(), *out = zeros();
    cudaStream_t stream = capturing();
    twice<<<4, 256, 0, stream>>>(in, out, N);
    if (!mended) cudaStreamSynchronize(stream);  // error: failed-call
    twice<<<4, 256, 0, stream>>>(in, out, N);
    launch(endOf(stream));
    show(out);
}

SCENARIO(launchForgetsTheStream) {
    int *in = counting(), *out = zeros();
    cudaStream_t stream = capturing();
    twice<<<4, 256, 0, mended ? stream : 0>>>(in, out, N);  // error: failed-call
    launch(endOf(stream));
    show(out);
}

SCENARIO(launchForgetsTheNonBlockingStream) {
    int *in = counting(), *out = zeros();
    cudaStream_t stream = capturing(cudaStreamNonBlocking);
    twice<<<4, 256, 0, mended ? stream : 0>>>(in, out, N);  // warning: invalid-launch
    launch(endOf(stream));
    show(out);
}

SCENARIO(defaultStreamIsCaptured) {
    cudaStream_t stream = mended ? newStream() : 0;
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);  // error: failed-call
    launch(endOf(stream));
}

SCENARIO(captureNeverEnds) {
    cudaStream_t stream = newStream();
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);  // error: failed-call
    if (mended) launch(endOf(stream));
}

SCENARIO(timerIsCaptured) {
    int *in = counting(), *out = blank();
    cudaEvent_t start = newEvent(), stop = newEvent();
    cudaStream_t stream = capturing();
    cudaEventRecord(start, stream);
    twice<<<4, 256, 0, stream>>>(in, out, N);
    cudaEventRecord(stop, stream);
    cudaGraph_t graph = endOf(stream);
    if (mended) cudaEventRecord(start);
    launch(graph);
    if (mended) cudaEventRecord(stop);
    show(out);
    float milliseconds;
    cudaEventElapsedTime(&milliseconds, start, stop);  // error: bad-timing
}

SCENARIO(changeMissesTheExecutableGraph) {
    Doubling work{counting(), zeros()};
    cudaGraph_t graph = newGraph();
    cudaGraphNode_t node;
    cudaGraphAddKernelNode(&node, graph, nullptr, 0, &work.node);
    cudaGraphExec_t executable = launch(graph);
    work.n = 10;
    cudaGraphKernelNodeSetParams(node, &work.node);  // warning: failed-call
    cudaGraphExecUpdateResultInfo outcome;
    if (mended) cudaGraphExecUpdate(executable, graph, &outcome);
    cudaGraphLaunch(executable, 0);
    show(work.out);
}

SCENARIO(updateFails) {
    cudaGraphExec_t executable = launch(newGraph());
    cudaGraph_t graph = newGraph();
    cudaGraphNode_t node;
    cudaGraphAddEmptyNode(&node, graph, nullptr, 0);
    cudaGraphExecUpdateResultInfo outcome;
    cudaGraphExecUpdate(executable, graph, &outcome);
    if (mended) cudaGraphInstantiate(&executable, graph);
    cudaGraphLaunch(executable, 0);  // warning: failed-call
}

SCENARIO(executableGraphIsDestroyed) {
    cudaGraphExec_t executable = launch(newGraph());
    if (!mended) cudaGraphExecDestroy(executable);
    cudaGraphLaunch(executable, 0);  // error: failed-call
}

SCENARIO(memoryIsFreedBeforeTheLaunch) {
    int *in = counting(), *out = zeros();
    cudaStream_t stream = capturing();
    twice<<<4, 256, 0, stream>>>(in, out, N);  // error: out-of-bounds
    cudaGraph_t graph = endOf(stream);
    if (!mended) cudaFree(in);
    launch(graph);
    show(out);
}

SCENARIO(graphMemoryIsUsedAfterItsFree) {
    int *in = counting(), *out;
    cudaStream_t stream = capturing();
    cudaMallocAsync(&out, BYTES, stream);
    twice<<<4, 256, 0, stream>>>(in, out, N);
    if (!mended) cudaFreeAsync(out, stream);
    launch(endOf(stream));
    static int got[N];
    cudaMemcpy(got, out, BYTES, DOWN);  // error: bad-copy
}

SCENARIO(oneGraphInTwoStreams) {
    int* cells = counting();
    cudaStream_t stream = capturing();
    twice<<<4, 256, 0, stream>>>(cells, cells, N);
    cudaGraphExec_t executable = launch(endOf(stream));
    cudaGraphLaunch(executable, newStream());
    cudaGraphLaunch(executable, newStream());
    show(cells);
}

__global__ void nothing() {}

// It prints microseconds.
SCENARIO(timed) {
    cudaStream_t stream = capturing();
    const auto launchAll = [&] {
        for (int i = 0; i < 100; ++i) nothing<<<1, 32, 0, stream>>>();
    };
    launchAll();
    cudaGraphExec_t executable = launch(endOf(stream));
    for (const bool usesGraph : {false, true}) {
        cudaDeviceSynchronize();
        const auto start = std::chrono::steady_clock::now();
        usesGraph ? (void)cudaGraphLaunch(executable, stream) : launchAll();
        cudaStreamSynchronize(stream);
        const std::chrono::duration<double, std::micro> time = std::chrono::steady_clock::now() - start;
        printf("%s %f\n", usesGraph ? "graph" : "launches", time.count());
    }
}
