#include "app/runtime/libraries/blas_call.h"

#include <cctype>
#include <cstdio>

namespace gridlens::runtime::libraries {
namespace {

Rule ruleUnless(bool holds, int parameter, const std::function<Message()>& breach) {
    return {parameter, holds ? std::nullopt : std::optional(breach())};
}

}  // namespace

HandleTable<BlasSettings>& blasHandles() {
    // It is never destroyed, since a program's own destructors still make calls.
    static auto* const all =
        new HandleTable<BlasSettings>("cublasCreate", CUBLAS_STATUS_NOT_INITIALIZED,
                                      cublasGetStatusName(CUBLAS_STATUS_NOT_INITIALIZED));
    return *all;
}

void refuse(Message cause, cublasStatus_t status) {
    throw BadCall{status, cublasGetStatusName(status), std::move(cause)};
}

Rule isOperation(int parameter, const char* name, cublasOperation_t operation) {
    return ruleUnless(operation >= CUBLAS_OP_N && operation <= CUBLAS_OP_C, parameter,
                      [=] { return message("call.bad-operation", name, int{operation}); });
}

Rule isCount(int parameter, const char* name, int count) {
    return ruleUnless(count >= 0, parameter, [=] { return message("call.negative", name, count); });
}

Rule isIncrement(int parameter, const char* name, int increment) {
    return ruleUnless(increment != 0, parameter,
                      [=] { return message("call.bad-increment", name, increment); });
}

Rule holdsColumn(int parameter, const char* name, const Operand& matrix, const char* rowsName) {
    const std::int64_t least = std::max<std::int64_t>(1, matrix.rows);
    return ruleUnless(matrix.pitch >= least, parameter, [&] {
        return message("call.short-column", name, matrix.pitch, least, matrix.name, rowsName);
    });
}

void checkRules(const std::string& routine, std::initializer_list<Rule> rules) {
    for (const auto& [parameter, breach] : rules) {
        if (!breach) continue;
        if (parameter > 0)
            std::printf(" ** On entry to %s parameter number %d had an illegal value\n",
                        routine.c_str(), parameter);
        refuse(*breach);
    }
}

void BlasCall::checkOnHost(const char* argument, blas::CellType type, const void* pointer,
                           bool writes) const {
    if (pointer == nullptr && writes)
        refuse(message("call.null-scalar", argument), CUBLAS_STATUS_MAPPING_ERROR);
    if (pointer == nullptr) crashWith(runtime, message("call.null-scalar", argument));
    if (isOnlyOnDevice(runtime, pointer))
        crashWith(runtime, message("call.scalar-on-device", name, argument));
    const auto address = std::bit_cast<std::uint64_t>(pointer);
    if (Allocation* allocation = runtime.heap.at(address)) {
        const auto first = static_cast<std::int64_t>(address - allocation->region.address);
        runtime.pending.checkHost(*allocation, {first, first + blas::bytesOf(type)}, writes,
                                  callStack());
    }
}

Factor BlasCall::factor(const char* argument, blas::CellType type, const void* pointer) const {
    if (!scalarsAreOnHost()) return Operand{argument, type, pointer};
    checkOnHost(argument, type, pointer, false);
    const HostGuard::Opened opened(runtime.guard, allAddresses);
    return blas::load(type, pointer);
}

void BlasCall::run(Job job) const {
    job.call = name;
    submitJob(runtime, settings.stream, job);
}

std::string BlasCall::routine() const {
    std::string capitals = name.substr(std::string_view("cublas").size());
    for (char& letter : capitals) letter = static_cast<char>(std::toupper(letter));
    capitals.resize(std::max<std::size_t>(capitals.size(), 6), ' ');
    return capitals;
}

cublasStatus_t answerBlas(const char* function, cublasHandle_t handle,
                          const std::function<void(const BlasCall&)>& body) {
    std::string name = function;
    if (name.ends_with("_v2")) name.resize(name.size() - 3);
    return static_cast<cublasStatus_t>(answerCall(
        name, CUBLAS_STATUS_EXECUTION_FAILED,
        [&](Runtime& runtime) { body({runtime, blasHandles().at(runtime, handle), name}); }));
}

}  // namespace gridlens::runtime::libraries
