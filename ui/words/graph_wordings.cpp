#include <array>

#include "ui/words/wording.h"

namespace gridlens {

std::span<const Wording> graphWordings() {
    static constexpr auto all = std::to_array<Wording>({
        {"graph.a-graph", QT_TRANSLATE_NOOP("Message", "a graph")},
        {"graph.a-node", QT_TRANSLATE_NOOP("Message", "a graph's node")},
        {"graph.an-executable", QT_TRANSLATE_NOOP("Message", "an executable graph")},
        {"graph.default-stream",
         QT_TRANSLATE_NOOP(
             "Message",
             "The default stream cannot be captured. Make a stream with cudaStreamCreate, and give "
             "it to cudaStreamBeginCapture and to every launch and copy of the graph.")},
        {"graph.begun-twice", QT_TRANSLATE_NOOP("Message",
                                                "This stream is already in the capture that line "
                                                "%1 began. Call cudaStreamEndCapture first.")},
        {"graph.not-begun",
         QT_TRANSLATE_NOOP("Message",
                           "This stream is not being captured, so there is no graph. Give the same "
                           "stream to cudaStreamBeginCapture first.")},
        {"graph.ended-elsewhere",
         QT_TRANSLATE_NOOP("Message",
                           "The capture from line %1 must be ended in the stream and in the host "
                           "thread that began it.")},
        {"graph.never-ended",
         QT_TRANSLATE_NOOP("Message",
                           "This capture is never ended, so its work never runs. Call "
                           "cudaStreamEndCapture, cudaGraphInstantiate and cudaGraphLaunch.")},
        {"graph.unjoined",
         QT_TRANSLATE_NOOP("Message",
                           "The capture fails, because the work from line %1 is in a stream that "
                           "was never joined again. Record an event after that work, and call "
                           "cudaStreamWaitEvent for the capture's first stream before this line.")},
        {"graph.default-stream-used",
         QT_TRANSLATE_NOOP(
             "Message",
             "This uses the default stream during the capture that line %1 began, so both fail. "
             "Give it the captured stream: as the fourth value in <<< >>>, with a call that "
             "ends in Async, or with cublasSetStream. Or move it out of the capture.")},
        {"graph.launch-outside",
         QT_TRANSLATE_NOOP("Message",
                           "This launch is in the default stream, so it runs once, now, and is not "
                           "in the graph that line %1 began to capture. To put it in the graph, "
                           "give the captured stream as the fourth value in <<< >>>.")},
        {"graph.call-in-capture",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 is not allowed during the capture that line %2 began, so both fail. Move it "
             "before cudaStreamBeginCapture, or after cudaStreamEndCapture.")},
        {"graph.wait-in-capture",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 is not allowed during the capture that line %2 began, so both fail. A capture "
             "only records work, and runs none. Wait after cudaGraphLaunch instead.")},
        {"graph.event-outside",
         QT_TRANSLATE_NOOP("Message",
                           "Line %1 recorded this event outside the capture that line %2 began, so "
                           "the captured stream cannot wait for it. Wait before "
                           "cudaStreamBeginCapture, or record the event inside the capture.")},
        {"graph.event-captured",
         QT_TRANSLATE_NOOP("Message",
                           "Line %1 recorded this event during a capture, where it only orders the "
                           "graph's nodes. It has no time, and cannot be waited for. Record it "
                           "outside the capture, before or after cudaGraphLaunch.")},
        {"graph.two-captures",
         QT_TRANSLATE_NOOP("Message",
                           "This would join the captures that lines %1 and %2 began. Begin only "
                           "one. Other streams join it when they wait for one of its events.")},
        {"graph.cannot-capture",
         QT_TRANSLATE_NOOP(
             "Message",
             "The simulator cannot put this call in a graph. Move it out of the capture.")},
        {"graph.not-supported",
         QT_TRANSLATE_NOOP("Message", "This call uses %1, which the simulator does not support.")},
        {"graph.call-in-host-node",
         QT_TRANSLATE_NOOP("Message",
                           "%1 is called from a graph's host function, where CUDA allows none of "
                           "its calls. Move it out of that function.")},
        {"graph.bad-dependency",
         QT_TRANSLATE_NOOP("Message",
                           "CUDA refuses these dependencies. Each must be another node of the same "
                           "graph, and may be named only once.")},
        {"graph.cycle",
         QT_TRANSLATE_NOOP(
             "Message",
             "The graph's dependencies form a circle, so some of its nodes can never start. Remove "
             "a dependency. cudaGraphAddDependencies takes the earlier node first.")},
        {"graph.bad-memset",
         QT_TRANSLATE_NOOP("Message",
                           "This memset node has an elementSize of %1, a width of %2 and a height "
                           "of %3. The elementSize must be 1, 2 or 4. The width counts elements, "
                           "and the height is 1 for a plain array.")},
        {"graph.node-not-instantiated",
         QT_TRANSLATE_NOOP("Message",
                           "This node was not in the graph that the executable graph was made "
                           "from. Give a node of that graph, or call cudaGraphInstantiate again.")},
        {"graph.frees-other-memory",
         QT_TRANSLATE_NOOP("Message",
                           "%1 is in a graph, where it can free only memory that a graph has "
                           "allocated. Free this memory after cudaGraphLaunch.")},
        {"graph.memory-not-freed",
         QT_TRANSLATE_NOOP("Message",
                           "An earlier launch of this graph allocated memory on line %1, and it "
                           "has not been freed. Free it in the graph or before this line, or "
                           "instantiate with cudaGraphInstantiateFlagAutoFreeOnLaunch.")},
        {"graph.update-failed",
         QT_TRANSLATE_NOOP("Message",
                           "cudaGraphExecUpdate failed on line %1, because the two graphs have "
                           "different nodes or dependencies. So this launches the old graph. When "
                           "an update fails, call cudaGraphInstantiate again.")},
        {"graph.change-unused",
         QT_TRANSLATE_NOOP(
             "Message",
             "This changes the graph, but the launch on line %1 still runs the copy that "
             "cudaGraphInstantiate made before. Call cudaGraphExecUpdate after this line.")},
        {"graph.never-launched",
         QT_TRANSLATE_NOOP(
             "Message",
             "The work in this capture never runs, since a capture only records it and no graph is "
             "launched. Call cudaGraphInstantiate and then cudaGraphLaunch.")},
        {"graph.uses-early",
         QT_TRANSLATE_NOOP("Message",
                           "This uses %1, but the graph's node from line %2 may still be writing "
                           "it. Neither depends on the other. %3")},
        {"graph.writes-early",
         QT_TRANSLATE_NOOP("Message",
                           "This overwrites %1, but the graph's node from line %2 may still be "
                           "reading it. Neither depends on the other. %3")},
        {"graph.copy-not-awaited",
         QT_TRANSLATE_NOOP(
             "Message",
             "In a graph, this copy to the host does not make the host wait, and nothing else "
             "waits for it before the program frees memory or ends. Call cudaStreamSynchronize "
             "after cudaGraphLaunch, before you use the result.")},
        {"graph.order-nodes",
         QT_TRANSLATE_NOOP("Message",
                           "List the node that must come first among the dependencies of the "
                           "other, or call cudaGraphAddDependencies.")},
        {"graph.order-streams",
         QT_TRANSLATE_NOOP("Message",
                           "Capture both in the same stream. Or record an event after the earlier "
                           "work, and call cudaStreamWaitEvent for the other stream.")},
    });
    return all;
}

}  // namespace gridlens
