#include "app/ptx/flow_graph.h"

#include "app/ptx/unsupported.h"

#include "app/ptx/effects.h"

namespace gridlens::ptx {
namespace {

using Edges = std::vector<std::vector<int>>;

Edges reversed(const Edges& edges) {
    Edges back(edges.size());
    for (int from = 0; from < std::ssize(edges); ++from) {
        for (const int to : edges[from]) back[to].push_back(from);
    }
    return back;
}

/// Depth first. The start comes last.
std::vector<int> postOrder(Edges unvisited, int start) {
    std::vector<bool> seen(unvisited.size());
    std::vector<int> order;
    std::vector<int> trail{start};
    while (!trail.empty()) {
        auto& edges = unvisited[trail.back()];
        if (edges.empty()) {
            order.push_back(trail.back());
            trail.pop_back();
            continue;
        }
        const int next = edges.back();
        edges.pop_back();
        if (!seen[next]) trail.push_back(next);
        seen[next] = true;
    }
    return order;
}

RegisterSet registersNamedAt(const Function& function, const std::vector<int>& places) {
    RegisterSet named(function.registers.size());
    for (const int place : places) {
        if (place == std::ssize(function.code)) continue;
        const Instruction& instruction = function.code[place];
        if (instruction.guard) insert(named, *instruction.guard);
        for (const Operand& operand : instruction.operands) insert(named, operand);
    }
    return named;
}

}  // namespace

Edges successorsOf(const Function& function) {
    const auto end = static_cast<int>(function.code.size());
    Edges successors(end + 1);
    for (int at = 0; at < end; ++at) {
        const Instruction& instruction = function.code[at];
        const Control control = effectsOf(instruction).control;
        if (control == Control::Return || control == Control::Exit) successors[at].push_back(end);
        if (control == Control::Branch)
            successors[at].push_back(branchTarget(function, instruction));
        // A trap has no successor. If it led to the exit, lanes could only reconverge there.
        const bool goesOn = successors[at].empty() && control != Control::Trap;
        if (goesOn || instruction.guard) successors[at].push_back(at + 1);
    }
    return successors;
}

int branchTarget(const Function& function, const Instruction& branch) {
    const auto found = branch.operands.empty() ? function.labels.end()
                                               : function.labels.find(branch.operands[0].name);
    if (found == function.labels.end()) {
        throw UnsupportedFeature(branch.name, branch.line);
    }
    return found->second;
}

// The iterative method of Cooper, Harvey and Kennedy, on the reversed graph.
std::vector<int> immediatePostDominators(const Function& function) {
    const auto end = static_cast<int>(function.code.size());
    const Edges successors = successorsOf(function);
    const std::vector<int> order = postOrder(reversed(successors), end);
    std::vector<int> rank(end + 1);
    for (int i = 0; i < std::ssize(order); ++i) rank[order[i]] = i;

    std::vector<int> dominator(end + 1, -1);
    dominator[end] = end;
    const auto meet = [&](int a, int b) {
        while (a != b) {
            int& lower = rank[a] < rank[b] ? a : b;
            lower = dominator[lower];
        }
        return a;
    };
    for (bool changed = true; changed;) {
        changed = false;
        for (auto at = order.rbegin() + 1; at != order.rend(); ++at) {
            int common = -1;
            for (const int next : successors[*at]) {
                if (dominator[next] >= 0) common = common < 0 ? next : meet(common, next);
            }
            changed = changed || dominator[*at] != common;
            dominator[*at] = common;
        }
    }
    for (int& place : dominator) place = place < 0 ? end : place;  // An endless loop has none.
    return dominator;
}

std::vector<int> registersAcross(const Function& function, int place) {
    const Edges successors = successorsOf(function);
    const auto before = registersNamedAt(function, postOrder(reversed(successors), place));
    const auto after = registersNamedAt(function, postOrder(successors, place));
    std::vector<int> registers;
    for (int index = 0; index < std::ssize(before); ++index) {
        if (before[index] && after[index]) registers.push_back(index);
    }
    return registers;
}

}  // namespace gridlens::ptx
