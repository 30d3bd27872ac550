#pragma once

#include <span>

#include "app/runtime/allocation.h"
#include "app/runtime/graphs/task.h"
#include "app/streams/work_order.h"

namespace gridlens::runtime {

using NodeList = std::vector<cudaGraphNode_t>;

struct Node {
    cudaGraph_t graph = nullptr;
    Task task;
    NodeList dependencies;
    cudaGraphNode_t original = nullptr;  ///< In a clone: the node that it was copied from.
};

struct Graph {
    NodeList nodes;
    bool wasCaptured = false;
    bool wasInstantiated = false;
    /// The latest change, unless an executable graph has been made or updated since.
    std::optional<SourcePlace> unusedChange;
    std::optional<SourcePlace> launchAfterChange;
};

/// A copy of a graph's nodes, which later changes to the graph leave alone.
struct Plan {
    struct Step {
        cudaGraphNode_t node = nullptr;
        Task task;
        std::vector<std::size_t> dependencies;
        std::shared_ptr<const Plan> child;
        bool isEnabled = true;
    };

    std::vector<Step> steps;
    std::vector<std::size_t> order;  ///< Each step comes after its dependencies.
};

/// What a cudaGraphExec_t stands for.
struct Executable {
    Plan plan;
    cudaGraph_t source = nullptr;
    bool wasCaptured = false;
    unsigned long long flags = 0;
    bool isUploaded = false;
    streams::WorkSet latestLaunch;
    std::optional<SourcePlace> failedUpdate;
};

/// The launch of a graph that is going on.
struct GraphLaunch {
    double arrival = 0;  ///< When its nodes reach the GPU.
    std::optional<streams::Work> latestWork;
    bool isInKernelNode = false;
    bool isInHostNode = false;
};

/// The program's graphs. A lookup reports a handle that is not alive, and throws Refused.
class Graphs {
public:
    explicit Graphs(Runtime& runtime) : runtime_(runtime) {}

    cudaGraph_t addGraph();
    cudaGraph_t clone(cudaGraph_t original);
    cudaGraphNode_t addNode(cudaGraph_t handle, std::span<const cudaGraphNode_t> dependencies,
                            Task task);
    cudaGraphExec_t instantiate(cudaGraph_t handle, unsigned long long flags);

    Graph& graph(cudaGraph_t handle);
    Node& node(cudaGraphNode_t handle);
    Executable& executable(cudaGraphExec_t handle);
    /// Throws Refused if the dependencies form a cycle.
    Plan planOf(cudaGraph_t handle);

    void destroy(cudaGraph_t handle);
    void destroy(cudaGraphNode_t handle);
    void destroy(cudaGraphExec_t handle);

    /// The stream for one branch of the graphs that are launched in `stream`.
    cudaStream_t branchOf(cudaStream_t stream, std::size_t branch);

    // An executable graph does not follow its graph, which a program may not know.
    void noteChange(cudaGraph_t handle);
    void noteUpdate(cudaGraph_t handle);
    void noteCapture(cudaGraph_t captured);
    void noteLaunch(const Executable& launched);
    /// A graph could not be made, and that was reported. The calls that lack it need no finding.
    void noteFailure() { hasFailed_ = true; }
    bool hasFailed() const { return hasFailed_; }

    // The host's use of pageable memory cannot be watched. A copy to it makes the host wait, except
    // in a graph, so there it is reported if only a free or the program's end comes after it.
    void notePageableCopy(const streams::Work& work, const Call& call);
    void dropPageableCopies(const streams::WorkSet& finished);
    void reportPageableCopies();

    /// Reports what is still open, and forgets all graphs.
    void finish();

private:
    [[noreturn]] void refuse(const void* handle, const Message& what, const char* maker,
                             bool isError = true);
    void reportUnusedChange(const Graph& changed);

    Runtime& runtime_;
    std::map<cudaGraph_t, Graph> graphs_;
    std::map<cudaGraphNode_t, Node> nodes_;
    std::map<cudaGraphExec_t, Executable> executables_;
    std::map<std::pair<int, std::size_t>, cudaStream_t> branches_;
    std::map<int, std::pair<streams::Work, Call>> pageableCopies_;  ///< The latest of each site.
    std::optional<SourcePlace> firstCapture_;  ///< Where the first one with any work ended.
    bool hasLaunched_ = false;
    bool hasFailed_ = false;
};

}  // namespace gridlens::runtime
