#include "app/worker/workload.h"

#include "app/verification/verification.h"

namespace gridlens {

Workload::Workload(const Launch& launch) : launch_(launch.withRandomInputs()) {
    std::int64_t bytes = launch_.bufferBytes();  // Verifying makes a second set of outputs.
    for (const auto& buffer : launch_.buffers) bytes += buffer.output ? buffer.bytes() : 0;
    requireHostMemory(bytes);
}

HostData& Workload::data() {
    return data_ ? *data_ : data_.emplace(generateData(launch_));
}

bool Workload::verify(const std::function<void(HostData&)>& work) {
    for (std::size_t i = 0; data_ && i < launch_.buffers.size(); ++i) {
        if (launch_.buffers[i].output) data_->buffers[i] = generateBuffer(launch_.buffers[i]);
    }
    work(data());
    const Verdict verdict = compareWithCpu(launch_, data());
    if (verdict.mismatch) throw Failure(*verdict.mismatch, Blame::Kernel);
    return !verdict.whyNotCompared;
}

}  // namespace gridlens
