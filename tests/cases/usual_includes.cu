// What people put at the top of a file does no harm.
// launch: size=8 block=8
#include "cuda_runtime.h"
#include "device_launch_parameters.h"
#include <assert.h>
#include <cuda.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>
#include <algorithm>
#include <cfloat>
#include <chrono>
#include <cmath>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;
using namespace std::chrono;
using std::cout;
using std::endl;
using std::vector;

__global__ void mixed(float* C) {
    uint32_t i = threadIdx.x;
    int64_t wide = min((int64_t)i, INT64_MAX);
    assert(C != NULL);
    C[i] = std::hypot(3.0f, 4.0f) + std::sqrt(M_PI) + max(FLT_EPSILON, 0.0f) + wide;
}
