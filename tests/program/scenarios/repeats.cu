// Launches that are long enough for GridLens to keep their results. A round prints 1 if it is right.
#include "scenario.h"

const int blocks = 64, threads = 256, cells = blocks * threads;

__constant__ unsigned factor = 3;

__host__ __device__ unsigned churned(unsigned value, unsigned by) {
    for (int round = 0; round < 400; ++round) value = value * by + round;
    return value;
}

__global__ void everyOther(const unsigned* in, unsigned* out) {
    out[2 * INDEX] = churned(in[INDEX], factor);
}

unsigned cellOf(const unsigned* memory) {
    unsigned value;
    cudaMemcpy(&value, memory, sizeof value, cudaMemcpyDeviceToHost);
    return value;
}

// The odd cells belong to the host, and hold something else each time.
SCENARIO(changesItsInputs) {
    unsigned *in = zeros<unsigned>(cells), *out = blank<unsigned>(2 * cells), last = 0, by = 3;
    for (int round = 0; round < 10; ++round) {
        if (round == 4) cudaMemcpy(in + cells - 1, &++last, 4, cudaMemcpyHostToDevice);
        if (round == 7) cudaMemcpyToSymbol(factor, &(by = 5), 4);
        cudaMemset(out, round, 8 * cells);
        everyOther<<<blocks, threads>>>(in, out);
        printf("%d", cellOf(out + 2 * cells - 2) == churned(last, by) &&
                         cellOf(out + 2 * cells - 1) == round * 0x01010101u);
    }
}

__global__ void total(const unsigned* in, unsigned* sum) {
    atomicAdd(sum, churned(in[INDEX], 3));
}

SCENARIO(allocatesEachTime) {
    unsigned* in = zeros<unsigned>(cells);
    for (int round = 0; round < 5; ++round) {
        unsigned* sum = round < 4 ? zeros<unsigned>(1) : blank<unsigned>(1);
        total<<<blocks, threads>>>(in, sum);
        if (round < 4) printf("%d", cellOf(sum) == churned(0, 3) * cells);
        cudaFree(sum);
    }
}

SCENARIO(addsOn) {
    unsigned *in = zeros<unsigned>(cells), *sum = zeros<unsigned>(1);
    for (int round = 1; round <= 4; ++round) {
        total<<<blocks, threads>>>(in, sum);
        printf("%d", cellOf(sum) == churned(0, 3) * cells * round);
    }
}

__global__ void fromAddress(unsigned* out) {
    out[INDEX] = churned((size_t)out >> 8, 3);
}

SCENARIO(computesWithAPointer) {
    for (int round = 0; round < 4; ++round) {
        unsigned* out = blank<unsigned>(cells);
        fromAddress<<<blocks, threads>>>(out);
        printf("%d", cellOf(out) == churned((size_t)out >> 8, 3));
    }
}

SCENARIO(racesAtLast) {
    unsigned *in = zeros<unsigned>(cells), *out = zeros<unsigned>(2 * cells);
    cudaStream_t streams[2];
    for (cudaStream_t& each : streams) cudaStreamCreate(&each);
    for (int round = 0; round < 4; ++round)
        everyOther<<<blocks, threads, 0, streams[round / 3]>>>(in, out);
}

SCENARIO(overrunsEachTime) {
    unsigned *in = zeros<unsigned>(cells), *out = zeros<unsigned>(2 * cells - 2);
    for (int round = 0; round < 4; ++round) everyOther<<<blocks, threads>>>(in, out);
}
