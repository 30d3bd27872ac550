#include "app/inference/experiment.h"

#include <algorithm>

namespace gridlens::inference {
namespace {

// By size, then point. Each size is the largest somewhere and the smallest somewhere. The last
// point's are even, since its block may be twice as large.
constexpr std::array<Measured, 6> multiples{{{3, 2, 5, 4, 6},
                                             {2, 5, 3, 7, 4},
                                             {4, 3, 2, 3, 10},
                                             {2, 3, 4, 2, 4},
                                             {3, 4, 2, 2, 6},
                                             {2, 2, 3, 5, 4}}};
// A setting grows in twos, so that an odd one stays odd.
constexpr std::array<Measured, 3> increases{{{0, 2, 0, 4, 0}, {0, 0, 2, 2, 0}, {0, 2, 4, 0, 2}}};

}  // namespace

Experiment::Experiment(const KernelFacts& kernelFacts, ScalarRoles scalarRoles, Dim3 threads,
                       std::int64_t sizeUnit, bool variesBlock)
    : facts(kernelFacts),
      roles(std::move(scalarRoles)),
      parameters(facts.parameters()),
      block(threads),
      unit(sizeUnit),
      hasTwoBlocks(variesBlock) {
    std::size_t settings = 0;
    for (const ScalarRole& role : roles) {
        if (role.kind == ScalarRole::Kind::Size) {
            addSize(role.name, role.perThread);
        } else if (role.kind == ScalarRole::Kind::Setting) {
            Factor& setting = variables_.emplace_back(
                Factor{role.name, increases.at(settings++ % increases.size())});
            for (std::int64_t& value : setting.values) value += role.value;
        } else {
            std::ranges::find(parameters, role.name, &Parameter::name)->value = role.expression;
        }
    }
}

const Factor& Experiment::addSize(const std::string& name, std::int64_t perThread) {
    const auto number = std::ranges::count_if(
        variables_, [](const Factor& factor) { return !factor.size.empty(); });
    Factor size{name, multiples.at(number), name};
    // With one block, such a size looks like a constant, so it must be the cheaper of the two.
    if (perThread > 0) size.cost = -1;
    const ScalarRole* role = roleOf(name);
    const std::int64_t step = role != nullptr && role->isInner
                                  ? std::min(unit, std::max<std::int64_t>(32, unit / 16))
                                  : unit;
    for (int point = 0; point < pointCount; ++point)
        size.values[point] =
            perThread > 0 ? perThread * blockAt(point).x : size.values[point] * step;
    return variables_.emplace_back(size);
}

Factor Experiment::addHiddenSize() {
    return addSize("hidden." + std::to_string(variables_.size()), 0);
}

const ScalarRole* Experiment::roleOf(const std::string& name) const {
    const auto found = std::ranges::find(roles, name, &ScalarRole::name);
    return found == roles.end() ? nullptr : &*found;
}

bool Experiment::isTiedToBlock() const {
    return std::ranges::any_of(roles, [](const ScalarRole& role) { return role.perThread > 0; });
}

Dim3 Experiment::blockAt(int point) const {
    if (!hasTwoBlocks || point < pointCount - 1) return block;
    const auto doubled = [this](int axis) {
        return facts.readsThreadIdx.at(axis) ? 2 * block[axis] : block[axis];
    };
    return {doubled(0), doubled(1), doubled(2)};
}

Factor Experiment::blockDim(int axis) const {
    Factor factor{.text = std::string("blockDim.") + "xyz"[axis], .cost = 12};
    for (int point = 0; point < pointCount; ++point) factor.values[point] = blockAt(point)[axis];
    return factor;
}

Trial Experiment::trialAt(int point, Dim3 grid, std::int64_t growth,
                          const std::string& grown) const {
    Variables scalars;
    for (const Factor& variable : variables_) {
        const bool grows = !variable.size.empty() && (grown.empty() || grown == variable.size);
        scalars[variable.text] = variable.values.at(point) * (grows ? growth : 1);
    }
    // Twice, since one may be derived from another that comes later.
    for (int round = 0; round < 2; ++round) {
        for (const ScalarRole& role : roles) {
            const auto tokens = parseExpression(role.expression);
            const auto isKnown = [&](const ExpressionToken& token) {
                return !token.isName() || scalars.contains(token.text);
            };
            if (role.kind == ScalarRole::Kind::Derived &&
                std::ranges::any_of(tokens, &ExpressionToken::isName) &&
                std::ranges::all_of(tokens, isKnown))
                scalars[role.name] = evaluate(role.expression, scalars);
        }
    }
    return {facts, parameters, scalars, blockAt(point), grid};
}

}  // namespace gridlens::inference
