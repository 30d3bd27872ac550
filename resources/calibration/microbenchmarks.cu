// Each kernel keeps one part of a GPU busy. `cells` holds `n` zeros, and `n` is a power of two. The
// stores under a condition never happen: they keep the work from being optimised away.
#define MICROBENCHMARK(name) __global__ void name(int* cells, int n, int rounds)

__device__ unsigned ownNumber() { return blockIdx.x * blockDim.x + threadIdx.x; }

// A different sector for each thread and round.
__device__ unsigned scatteredCell(int round, int n) {
    unsigned hash = (ownNumber() * 64 + round) * 2654435761u;
    return (hash ^ hash >> 15) * 2246822519u >> 4 & (n - 1);
}

// 256 steps a round, shared out among chains that do not wait for each other.
template <int chains, class T, class Step>
__device__ void compute(int* cells, int rounds, Step step) {
    T values[chains];
    for (int i = 0; i < chains; ++i) values[i] = threadIdx.x + i + rounds;
#pragma unroll 1
    for (int round = 0; round < rounds; ++round) {
#pragma unroll
        for (int i = 0; i < 256; ++i) values[i % chains] = step(values[i % chains], values[(i + 1) % chains]);
    }
    T sum = 0;
    for (int i = 0; i < chains; ++i) sum += values[i];
    if (sum == T(-12345)) cells[0] = 1;
}

MICROBENCHMARK(nothing) {}

MICROBENCHMARK(fp32Chain) {
    compute<1, float>(cells, rounds, [=](float x, float) { return fmaf(x, 1.0f / n, 1); });
}

MICROBENCHMARK(fp32) {
    compute<8, float>(cells, rounds, [=](float x, float) { return fmaf(x, 1.0f / n, 1); });
}

MICROBENCHMARK(fp64) {
    compute<8, double>(cells, rounds, [=](double x, double) { return fma(x, 1.0 / n, 1.0); });
}

MICROBENCHMARK(integer) {
    compute<8, unsigned>(cells, rounds, [](unsigned x, unsigned y) { return __funnelshift_l(x, y, y); });
}

MICROBENCHMARK(special) {
    compute<8, float>(cells, rounds, [](float x, float) {
        asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
        return x;
    });
}

// Reads two thirds of the traffic and writes one, 16 bytes a thread.
MICROBENCHMARK(stream) {
    int4* own = reinterpret_cast<int4*>(cells) + ownNumber();
    const int4 a = own[0], b = own[n / 16];
    own[n / 8] = make_int4(a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w);
}

MICROBENCHMARK(readL2) {
    int sum = 0;
    for (int round = 0; round < rounds; ++round) {
        const int4 cell = __ldcg(reinterpret_cast<int4*>(cells) + (ownNumber() + round * 40960 & (n / 4 - 1)));
        sum += cell.x + cell.y + cell.z + cell.w;
    }
    if (sum != 0) cells[0] = 1;
}

MICROBENCHMARK(writeL2) {
    for (int round = 0; round < rounds; ++round) __stcg(cells + (ownNumber() + round * 40960 & (n - 1)), 0);
}

MICROBENCHMARK(scatteredLoads) {
    int sum = 0;
    for (int round = 0; round < rounds; ++round) sum += __ldcg(cells + scatteredCell(round, n));
    if (sum != 0) cells[0] = 1;
}

MICROBENCHMARK(scatteredStores) {
    for (int round = 0; round < rounds; ++round) __stcg(cells + scatteredCell(round, n), 0);
}

MICROBENCHMARK(scatteredAtomics) {
    for (int round = 0; round < rounds; ++round) atomicAdd(cells + scatteredCell(round, n), 1);
}

MICROBENCHMARK(atomicsOnOneCell) {
    if (threadIdx.x % 32 == 0) atomicAdd(reinterpret_cast<float*>(cells), 1.0f);
}

// Each load waits for the one before it.
MICROBENCHMARK(chase) {
    unsigned at = 0;
#pragma unroll 1
    for (int round = 0; round < rounds; ++round) at = (at + 1056 + __ldcg(cells + at)) & (n - 1);
    if (at == 1) cells[0] = 1;
}
