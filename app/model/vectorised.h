#pragma once

// Builds a function, and all that it calls, for AVX2 and for any x86-64, and picks one when the
// program starts.
// Windows cannot pick, so there it is built for AVX2 alone.
#if defined(_WIN32)
#define GRIDLENS_LANE_LOOP __attribute__((target("arch=x86-64-v3"), flatten))
#elif defined(__x86_64__) && !defined(__clang__) && !defined(GRIDLENS_SANITIZER)
#define GRIDLENS_LANE_LOOP __attribute__((target_clones("arch=x86-64-v3", "default"), flatten))
#else
#define GRIDLENS_LANE_LOOP
#endif
