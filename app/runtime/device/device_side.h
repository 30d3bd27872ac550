#pragma once

#include "app/runtime/device/heap_watch.h"
#include "app/runtime/device/kernel_clock.h"
#include "app/runtime/device/launch_tree.h"
#include "app/runtime/launch/launcher.h"

namespace gridlens::runtime {

/// Serves one launch with what sim::DeviceFeatures lists. The launcher calls these in their order.
class DeviceSide : private sim::Observer {
public:
    DeviceSide(Runtime& runtime, Function& function, const Configuration& configuration,
               LaunchRecord& record);
    DeviceSide(const DeviceSide&) = delete;
    DeviceSide& operator=(const DeviceSide&) = delete;
    ~DeviceSide() override;

    /// A cooperative launch is refused if the GPU cannot hold all its blocks at once.
    std::optional<Message> whyTooLarge() const;
    /// Gives the kernel its environment.
    void prepare(std::span<Allocation* const> reached);
    void startRealRun(const PreparedLaunch& prepared, const LaunchSamples::Sample* sample,
                      const Call& call);
    /// Adds its findings to those of the checks before the run.
    void endRealRun(std::vector<Finding>& findings);
    /// With the time of its waits, barriers and allocations.
    streams::Demand lengthened(streams::Demand demand) const;

    bool isChild() const { return tree_ != nullptr; }
    /// It is a kernel's child, or may have children.
    bool isInTree() const { return isChild() || function_.optimised->program.features.runtimeLine; }
    /// In place of giving its work to the host's stream. False if it is in no tree after all.
    bool giveToTree(const streams::Demand& demand, std::vector<MemoryUse>& uses);
    /// For the host's launch: runs all that descend from it, and gives its stream the whole tree.
    void runDescendants(const Stream& stream);

private:
    bool wantsValidAccesses() const override { return false; }
    void onGridBarrier() override { ++record_.device.gridSyncs; }
    /// 0 if a block does not fit an SM.
    std::int64_t blocksPerSm() const;
    /// When it is likely to start, in microseconds.
    double start() const;
    void noteHeap();
    SourcePlace placeOf(int line) const;

    Runtime& runtime_;
    Function& function_;
    LaunchRecord& record_;
    cudaStream_t stream_;
    bool isCooperative_;
    LaunchTree* tree_;
    Call call_;
    std::shared_ptr<sim::Environment> environment_;
    DeviceCalls calls_;
    std::optional<AccessLog> log_;
    std::optional<HeapWatch> heap_;
    std::optional<KernelClock> clock_;
    double clockMicroseconds_ = 0;
    GridOutcome outcome_;
};

}  // namespace gridlens::runtime
