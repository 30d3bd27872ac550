#include "app/runtime/graphs/graphs.h"

#include <algorithm>
#include <set>
#include <utility>

#include "app/runtime/runtime.h"

namespace gridlens::runtime {
namespace {

/// Host nodes come as late as they can, so that one which lacks a dependency meets the work that it
/// races with. The steps of a cycle are left out.
std::vector<std::size_t> orderOf(const std::vector<Plan::Step>& steps) {
    std::vector<std::vector<std::size_t>> dependents(steps.size());
    std::vector<std::size_t> waitsFor(steps.size());
    std::set<std::pair<bool, std::size_t>> ready;
    const auto offer = [&](std::size_t at) {
        if (waitsFor[at] == 0) ready.emplace(steps[at].task.type == cudaGraphNodeTypeHost, at);
    };
    for (std::size_t at = 0; at < steps.size(); ++at) {
        for (const std::size_t earlier : steps[at].dependencies) dependents[earlier].push_back(at);
        waitsFor[at] = steps[at].dependencies.size();
        offer(at);
    }
    std::vector<std::size_t> order;
    while (!ready.empty()) {
        order.push_back(ready.extract(ready.begin()).value().second);
        for (const std::size_t later : dependents[order.back()]) {
            --waitsFor[later];
            offer(later);
        }
    }
    return order;
}

}  // namespace

cudaGraph_t Graphs::addGraph() {
    const auto handle = std::bit_cast<cudaGraph_t>(runtime_.handles.newHandle());
    graphs_[handle] = {};
    return handle;
}

cudaGraph_t Graphs::clone(cudaGraph_t original) {
    const Graph& from = graph(original);
    cudaGraph_t handle = addGraph();
    graphs_[handle].wasCaptured = from.wasCaptured;
    std::map<cudaGraphNode_t, cudaGraphNode_t> copies;
    for (cudaGraphNode_t each : from.nodes) {
        Task task = nodes_.at(each).task;
        if (auto* child = std::get_if<cudaGraph_t>(&task.parameters)) *child = clone(*child);
        nodes_.at(copies[each] = addNode(handle, {}, std::move(task))).original = each;
    }
    for (const auto& [each, copied] : copies) {
        for (cudaGraphNode_t earlier : nodes_.at(each).dependencies)
            nodes_.at(copied).dependencies.push_back(copies.at(earlier));
    }
    return handle;
}

cudaGraphNode_t Graphs::addNode(cudaGraph_t handle, std::span<const cudaGraphNode_t> dependencies,
                                Task task) {
    Graph& owner = graph(handle);
    std::set<cudaGraphNode_t> seen;
    for (cudaGraphNode_t earlier : dependencies) {
        if (node(earlier).graph == handle && seen.insert(earlier).second) continue;
        runtime_.refuse(cudaErrorInvalidValue, message("graph.bad-dependency"));
    }
    const auto added = std::bit_cast<cudaGraphNode_t>(runtime_.handles.newHandle());
    nodes_[added] = {handle, std::move(task), {dependencies.begin(), dependencies.end()}};
    owner.nodes.push_back(added);
    noteChange(handle);
    return added;
}

Plan Graphs::planOf(cudaGraph_t handle) {
    const NodeList& listed = graph(handle).nodes;
    std::map<cudaGraphNode_t, std::size_t> places;
    for (std::size_t at = 0; at < listed.size(); ++at) places[listed[at]] = at;
    Plan plan;
    for (cudaGraphNode_t each : listed) {
        const Node& from = nodes_.at(each);
        Plan::Step& step = plan.steps.emplace_back(Plan::Step{each, from.task});
        for (cudaGraphNode_t earlier : from.dependencies)
            step.dependencies.push_back(places.at(earlier));
        if (const auto* child = std::get_if<cudaGraph_t>(&from.task.parameters))
            step.child = std::make_shared<Plan>(planOf(*child));
    }
    plan.order = orderOf(plan.steps);
    if (plan.order.size() == plan.steps.size()) return plan;
    noteFailure();
    runtime_.refuse(cudaErrorInvalidValue, message("graph.cycle"));
}

cudaGraphExec_t Graphs::instantiate(cudaGraph_t handle, unsigned long long flags) {
    runtime_.captures.allow("cudaGraphInstantiate", Captures::Unsafe::Memory);
    Executable made{planOf(handle), handle, graph(handle).wasCaptured, flags};
    runtime_.clock.advance(streams::overhead::instantiation +
                           streams::overhead::instantiationByNode *
                               static_cast<double>(made.plan.steps.size()));
    noteUpdate(handle);
    const auto added = std::bit_cast<cudaGraphExec_t>(runtime_.handles.newHandle());
    executables_[added] = std::move(made);
    return added;
}

Graph& Graphs::graph(cudaGraph_t handle) {
    const auto found = graphs_.find(handle);
    if (found == graphs_.end())
        refuse(handle, message("graph.a-graph"), "cudaGraphCreate / cudaStreamEndCapture");
    return found->second;
}

Node& Graphs::node(cudaGraphNode_t handle) {
    const auto found = nodes_.find(handle);
    if (found == nodes_.end()) refuse(handle, message("graph.a-node"), "cudaGraphAdd…Node");
    return found->second;
}

Executable& Graphs::executable(cudaGraphExec_t handle) {
    const auto found = executables_.find(handle);
    if (found == executables_.end())
        refuse(handle, message("graph.an-executable"), "cudaGraphInstantiate");
    return found->second;
}

void Graphs::destroy(cudaGraph_t handle) {
    const auto owned = graphs_.extract(handle);
    if (!owned) refuse(handle, message("graph.a-graph"), "cudaGraphCreate", false);
    reportUnusedChange(owned.mapped());
    const SourcePlace place = runtime_.recorder.here();
    for (cudaGraphNode_t each : owned.mapped().nodes) {
        const Task task = std::move(nodes_.extract(each).mapped().task);
        if (const auto* child = std::get_if<cudaGraph_t>(&task.parameters)) destroy(*child);
        runtime_.handles.noteDestroyed(each, place);
    }
    runtime_.handles.noteDestroyed(handle, place);
}

void Graphs::destroy(cudaGraphNode_t handle) {
    const Node removed = node(handle);
    NodeList& others = graph(removed.graph).nodes;
    std::erase(others, handle);
    for (cudaGraphNode_t each : others) std::erase(nodes_.at(each).dependencies, handle);
    if (const auto* child = std::get_if<cudaGraph_t>(&removed.task.parameters)) destroy(*child);
    nodes_.erase(handle);
    runtime_.handles.noteDestroyed(handle, runtime_.recorder.here());
    noteChange(removed.graph);
}

void Graphs::destroy(cudaGraphExec_t handle) {
    if (executables_.erase(handle) == 0)
        refuse(handle, message("graph.an-executable"), "cudaGraphInstantiate", false);
    runtime_.handles.noteDestroyed(handle, runtime_.recorder.here());
}

cudaStream_t Graphs::branchOf(cudaStream_t stream, std::size_t branch) {
    if (branch == 0) return stream;
    cudaStream_t& made = branches_[{runtime_.handles.stream(stream).number, branch}];
    if (made == nullptr) made = runtime_.handles.addStream(cudaStreamNonBlocking, 0);
    return made;
}

void Graphs::noteChange(cudaGraph_t handle) {
    Graph& changed = graph(handle);
    if (changed.wasInstantiated) changed.unusedChange = runtime_.recorder.here();
}

void Graphs::noteUpdate(cudaGraph_t handle) {
    const auto found = graphs_.find(handle);
    if (found == graphs_.end()) return;
    found->second.wasInstantiated = true;
    found->second.unusedChange = found->second.launchAfterChange = std::nullopt;
}

void Graphs::noteCapture(cudaGraph_t captured) {
    if (!firstCapture_ && !graph(captured).nodes.empty()) firstCapture_ = runtime_.recorder.here();
}

void Graphs::noteLaunch(const Executable& launched) {
    hasLaunched_ = true;
    if (launched.failedUpdate) {
        runtime_.recorder.report(
            FindingKind::FailedCall, {runtime_.recorder.here()},
            message("graph.update-failed", Recorder::lineOf(*launched.failedUpdate)), false);
    }
    const auto found = graphs_.find(launched.source);
    if (found != graphs_.end() && found->second.unusedChange)
        found->second.launchAfterChange = runtime_.recorder.here();
}

void Graphs::reportUnusedChange(const Graph& changed) {
    if (!changed.unusedChange || !changed.launchAfterChange) return;
    runtime_.recorder.report(
        FindingKind::FailedCall, {*changed.unusedChange},
        message("graph.change-unused", Recorder::lineOf(*changed.launchAfterChange)), false);
}

void Graphs::notePageableCopy(const streams::Work& work, const Call& call) {
    pageableCopies_[call.place.site] = {work, call};
}

void Graphs::dropPageableCopies(const streams::WorkSet& finished) {
    std::erase_if(pageableCopies_,
                  [&](const auto& each) { return finished.has(each.second.first); });
}

void Graphs::reportPageableCopies() {
    dropPageableCopies(runtime_.order.known());
    for (const auto& [site, fetch] : std::exchange(pageableCopies_, {}))
        runtime_.recorder.report(FindingKind::GlobalRace, fetch.second,
                                 message("graph.copy-not-awaited"), false);
}

void Graphs::finish() {
    if (!hasFailed_) reportPageableCopies();
    if (const auto capture = std::exchange(firstCapture_, std::nullopt);
        capture && !hasLaunched_ && !hasFailed_ && !runtime_.anyLaunchFailed)
        runtime_.recorder.report(FindingKind::InvalidLaunch, {*capture},
                                 message("graph.never-launched"), false);
    for (const auto& [handle, each] : std::exchange(graphs_, {})) reportUnusedChange(each);
    nodes_.clear();
    executables_.clear();
    branches_.clear();
}

void Graphs::refuse(const void* handle, const Message& what, const char* maker, bool isError) {
    if (hasFailed_ && !runtime_.handles.wasDestroyed(handle))
        throw Refused{cudaErrorInvalidValue, /*isExplained=*/true};
    runtime_.handles.reportDead(handle, what, maker, FindingKind::FailedCall, isError);
    noteFailure();
    throw Refused{cudaErrorInvalidValue};
}

}  // namespace gridlens::runtime
