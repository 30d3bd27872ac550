#pragma once

#include "app/model/device_profile.h"
#include "app/timing/worker_client.h"

namespace gridlens {

/// What a GPU can hold, with no speeds.
DeviceProfile profileOf(const GpuInfo& gpu);

/// Times the microbenchmarks on the worker's GPU. Throws a Failure if it has none, or if they
/// cannot be compiled here.
DeviceProfile calibrate(WorkerClient& worker, const Progress& progress = {});

/// The files of resources/calibration, by name.
std::vector<std::pair<std::string_view, std::string_view>> calibrationTexts();

}  // namespace gridlens
