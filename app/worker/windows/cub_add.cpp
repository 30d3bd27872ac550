// CUB is compiled by nvcc, which cannot build for Windows without Visual Studio.
#include "app/worker/cub_add.h"

namespace gridlens::cub_add {

int version() {
    return 0;
}

const char* prepare() {
    return "cudaErrorNotSupported";
}

const char* start(const float* /*a*/, const float* /*b*/, float* /*c*/, std::int64_t /*cells*/) {
    return prepare();
}

}  // namespace gridlens::cub_add
