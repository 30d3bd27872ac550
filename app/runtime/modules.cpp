#include "app/runtime/modules.h"

#include <cstring>
#include <iomanip>
#include <sstream>
#include <utility>

#include "app/checks/launch_limits.h"
#include "app/ptx/calls.h"
#include "app/runtime/runtime.h"
#include "app/system/files.h"
#include "app/trace/recorded_kernel.h"
#include "app/trace/spool.h"

namespace gridlens::runtime {
namespace {

/// With the addresses of functions filled in, so that a table of virtual functions is a variable
/// like any other, and an object can outlast the kernel that made it.
ptx::Module moduleOf(const Unit& unit) {
    ptx::Module module = ptx::parse(unit.optimisedPtx);
    ptx::resolveFunctionPointers(module);
    return module;
}

/// The variables that must keep their contents between launches, and those that they point at. The
/// compiler's own strings and tables are left to each launch.
std::map<std::string, const ptx::Variable*> lastingVariables(const ptx::Module& module) {
    std::map<std::string, const ptx::Variable*> all;
    std::map<std::string, const ptx::Variable*> lasting;
    for (const ptx::Variable& variable : module.variables) {
        if (variable.space != ptx::Space::Shared && variable.bytes > 0)
            all[variable.name] = &variable;
    }
    for (const auto& [name, variable] : all) {
        const auto& relocations = variable->initial.relocations;
        const auto namesData = [&all](const auto& entry) {
            return all.contains(entry.second.symbol);
        };
        if (name.starts_with('$') || name.starts_with("__") ||
            !std::ranges::all_of(relocations, namesData))
            continue;
        lasting[name] = variable;
        for (const auto& [offset, target] : relocations)
            lasting[target.symbol] = all[target.symbol];
    }
    return lasting;
}

void setFirstValues(Unit& unit, const ptx::Module& module) {
    for (const auto& [name, variable] : lastingVariables(module)) {
        std::ranges::copy(std::as_bytes(std::span(variable->initial.bytes)),
                          unit.variables[name]->data);
        for (const auto& [offset, target] : variable->initial.relocations) {
            if (!unit.variables.contains(target.symbol)) continue;
            const std::uint64_t address =
                unit.variables[target.symbol]->region.address + target.addend;
            std::memcpy(unit.variables[name]->data + offset, &address, sizeof address);
        }
    }
}

/// Empty if ptxas has not counted them for the simulated GPU.
ResourceTable countedResources(const Unit& unit, const std::string& entry) {
    const auto file =
        programFolder() / spool::ptxasReportOf(unit.number, simulatedGpu().architecture());
    return std::filesystem::exists(file) ? readPtxasReport(readTextFile(file), entry)
                                         : ResourceTable();
}

bool holdsPointer(const ptx::SourceType& type, int depth) {
    if (type.kind == ptx::SourceType::Kind::Pointer && ++depth == 2) return true;
    return std::ranges::any_of(type.parts,
                               [depth](const auto& part) { return holdsPointer(part, depth); });
}

/// A library's kernel goes without its namespaces and its many template arguments.
std::string sourceNameOf(const Function& function) {
    if (!isLibraryKernel(function.entry)) {
        const auto& declared = function.debugInfo().functions;
        const auto found = declared.find(function.entry);
        return found != declared.end() ? found->second.name : function.entry;
    }
    // After _ZN, each part of the name follows its length.
    std::istringstream mangled(function.entry.substr(3));
    std::string part;
    for (int length = 0; mangled >> length;) mangled >> std::setw(length) >> part;
    return part;
}

}  // namespace

Unit& Modules::addUnit() {
    return units_.emplace_back(Unit{static_cast<int>(units_.size())});
}

void Modules::addFunction(Unit& unit, const void* stub, std::string entry) {
    functions_.try_emplace(stub, Function{&unit, std::move(entry)});
}

void Modules::addVariable(Unit& unit, const void* shadow, std::string symbol) {
    shadows_[shadow] = {&unit, std::move(symbol)};
}

void* Modules::addManagedVariable(Unit& unit, const std::string& symbol) {
    load(unit);
    const auto found = unit.variables.find(symbol);
    return found == unit.variables.end() ? nullptr : found->second->data;
}

void Modules::load(Unit& unit) {
    if (std::exchange(unit.isLoaded, true)) return;
    unit.optimisedPtx =
        readTextFile(programFolder() / spool::ptxFileOf(unit.number, Form::Optimised));
    unit.debugPtx = readTextFile(programFolder() / spool::ptxFileOf(unit.number, Form::Debug));
    const ptx::Module module = moduleOf(unit);
    for (const ptx::Function& function : module.functions) {
        if (function.isKernel) unit.kernels.push_back(function.name);
    }
    const auto lasting = lastingVariables(module);
    for (const auto& [name, variable] : lasting) {
        using enum MemoryRegion::Kind;
        const auto kind = variable->space == ptx::Space::Const ? Constant
                          : variable->isManaged                ? Managed
                                                               : Variable;
        Allocation* made = heap_.allocate({.kind = kind, .bytes = variable->bytes, .symbol = name});
        if (made == nullptr) throw std::bad_alloc();
        made->defined.add(made->whole());
        unit.variables[name] = made;
    }
    setFirstValues(unit, module);
}

void Modules::resetVariables() {
    for (Unit& unit : units_) {
        for (const auto& [name, variable] : unit.variables) {
            std::memset(variable->data, 0, variable->region.bytes);
            variable->forgetContents();
        }
        if (!unit.variables.empty()) setFirstValues(unit, moduleOf(unit));
    }
}

Function* Modules::function(const void* stub) {
    const auto found = functions_.find(stub);
    return found == functions_.end() ? nullptr : &found->second;
}

Function* Modules::kernelAt(Unit& unit, std::uint64_t address) {
    const auto entry =
        std::ranges::find(unit.kernels, static_cast<std::int64_t>(address), ptx::addressOfFunction);
    if (entry == unit.kernels.end()) return nullptr;
    const auto isIt = [&](const Function& each) {
        return each.unit == &unit && each.entry == *entry;
    };
    for (auto& [stub, function] : functions_) {
        if (isIt(function)) return &function;
    }
    const auto found = std::ranges::find_if(childKernels_, isIt);
    return found != childKernels_.end() ? &*found
                                        : &childKernels_.emplace_back(Function{&unit, *entry});
}

void Modules::decode(Function& function) {
    if (function.optimised) return;
    Unit& unit = *function.unit;
    load(unit);
    function.kernel = std::make_shared<Kernel>(Kernel{
        .entry = function.entry, .debugPtx = unit.debugPtx, .optimisedPtx = unit.optimisedPtx});
    // Each launch brings its own. This one only says that there will be one.
    function.kernel->environment = std::make_shared<sim::Environment>(
        sim::Environment{.call = [](sim::DeviceCall& /*call*/) { return std::uint64_t{0}; }});
    for (const auto& [name, variable] : unit.variables)
        function.kernel->memory.push_back(
            {.recorded = ProgramMemory{variable->region.address, name}});
    function.optimised = std::make_shared<Code>(*function.kernel, Form::Optimised);
    try {
        if (!isLibraryKernel(function.entry))
            function.debug = std::make_shared<Code>(*function.kernel, Form::Debug);
    } catch (const Failure&) {
        // It can still run, unchecked, and its launches say so.
    }
    function.name = sourceNameOf(function);
    for (const auto& [name, variable] : unit.variables) {
        if (function.optimised->program.variableNamed(name) != nullptr ||
            (function.debug && function.debug->program.variableNamed(name) != nullptr))
            function.variables.push_back(variable);
    }
    const ResourceTable& resources = function.kernel->resources =
        countedResources(unit, function.entry);
    function.mostThreads = mostThreadsOf(*function.kernel, simulatedGpu(), resources);
    const std::size_t count = function.optimised->program.parameterOffsets.size();
    for (const auto& parameter : declaredParameters(function.debugInfo(), function.entry, count))
        function.followsPointers = function.followsPointers || holdsPointer(parameter.type, 0);
}

Allocation* Modules::variable(const void* shadow) {
    const auto found = shadows_.find(shadow);
    if (found == shadows_.end()) {
        Allocation* managed = heap_.at(std::bit_cast<std::uint64_t>(shadow));
        return managed != nullptr && managed->data == shadow && !managed->region.symbol.empty()
                   ? managed
                   : nullptr;
    }
    auto& [unit, symbol] = found->second;
    load(*unit);
    return unit->variables.contains(symbol) ? unit->variables[symbol] : nullptr;
}

}  // namespace gridlens::runtime
