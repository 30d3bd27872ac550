// scripts/fuzz compiles this once for each SEED, in both forms. Small texts are mutated fastest.
#if SEED == 1
struct Pair {
    int values[2][2];
    Pair* next;
};
__device__ Pair nested(Pair pair, int n) {
    if (n > 0) pair.values[n % 2][0] += nested(pair, n - 1).values[1][0];
    return pair;
}
__global__ void recursion(int* out) { out[threadIdx.x] = nested({}, threadIdx.x % 3).values[1][0]; }
#elif SEED == 2
__constant__ float weights[2] = {1, 2};
__device__ int twice(int a) { return 2 * a; }
__device__ int (*table[])(int) = {twice, nullptr};
__device__ const char* format = "%d %*.2f %s\n";
__global__ void variables(int* out) {
    printf(format, table[*out](3), 4, weights[out[1]], "text");
}
#elif SEED == 3
__global__ void memory(int4* out) {
    __shared__ int tile[8][5];
    extern __shared__ short more[];
    for (int k = threadIdx.x; k < 40; k += 7) tile[k / 5][k % 5] = more[k] = k;
    int count = __syncthreads_count(threadIdx.x & 1);
    *out = make_int4(atomicCAS(&tile[0][0], 0, 1), __shfl_up_sync(~0u, count, 1),
                     __match_any_sync(~0u, count), __ballot_sync(~0u, count));
}
#elif SEED == 4
__global__ void numbers(double* out, char scale) {
    unsigned pair = threadIdx.x;
    asm("{ .reg .f16 low, high; .reg .pred p, q; mov.b32 {low, high}, %0; cvt.rn.f16.u32 low, %0;"
        "mov.b32 %0, {high, low}; fma.rn.f16x2 %0, %0, %0, %0; setp.lt.f16x2 p|q, %0, %0;"
        "set.eq.u32.f16x2 %0, %0, %0; mad.lo.cc.u32 %0, %0, %0, %0; @p addc.u32 %0, %0, 1; }"
        : "+r"(pair));
    *out = *out * scale - sqrtf(pair) / (long)*out + __fmul_rz(pair, 3) + (pair >> scale);
}
#endif
