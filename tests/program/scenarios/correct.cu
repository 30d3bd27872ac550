// Correct programs that look like faulty ones. correct.out is what they printed on a GPU.
#include "scenario.h"

__global__ void addOne(int* cells) {
    cells[INDEX] += 1;
}

SCENARIO(chunksInStreams) {
    int *host, *cells = blank(1024);
    cudaMallocHost(&host, 4096);
    for (int i = 0; i < 1024; ++i) host[i] = i;
    cudaStream_t streams[4];
    for (int i = 0; i < 4; ++i) {
        cudaStreamCreate(&streams[i]);
        cudaMemcpyAsync(cells + 256 * i, host + 256 * i, 1024, cudaMemcpyHostToDevice, streams[i]);
        addOne<<<2, 128, 0, streams[i]>>>(cells + 256 * i);
        cudaMemcpyAsync(host + 256 * i, cells + 256 * i, 1024, cudaMemcpyDeviceToHost, streams[i]);
    }
    for (int i = 0; i < 4; ++i) cudaStreamSynchronize(streams[i]);
    printf("%d %d\n", host[0], host[1023]);
    cudaFreeHost(host);
}

SCENARIO(managedInHalves) {
    int* cells = managed(512);
    for (int i = 0; i < 512; ++i) cells[i] = i;
    addOne<<<2, 128>>>(cells);
    cudaDeviceSynchronize();
    addOne<<<2, 128>>>(cells + 256);
    printf("%d ", cells[3]);
    cudaDeviceSynchronize();
    printf("%d\n", cells[511]);
}

__global__ void blur(const int* in, int* out) {
    const int i = INDEX;
    out[i] = in[i - 3] + in[i] + in[i + 3];
}

SCENARIO(haloOnBothSides) {
    int *in = counting(518), *out = counting(518);
    blur<<<4, 128>>>(in + 3, out + 3);
    show(out, 518);
}

SCENARIO(partOfALargeAllocation) {
    int* cells = counting(4096);
    addOne<<<2, 128>>>(cells);
    show(cells, 256);
}

__global__ void sums(const int* in, int* out, int n) {
    __shared__ int part[128];
    int sum = 0;
    for (int i = INDEX; i < n; i += gridDim.x * blockDim.x) sum += in[i];
    part[threadIdx.x] = sum;
    for (int half = 64; half > 0; half /= 2) {
        __syncthreads();
        if (threadIdx.x < half) part[threadIdx.x] += part[threadIdx.x + half];
    }
    if (threadIdx.x == 0) out[blockIdx.x] = part[0];
}

SCENARIO(sumsIntoSpareRoom) {
    int *out = managed(), *total = zeros(64);
    sums<<<4, 128>>>(counting(), out, N);
    sums<<<1, 128>>>(out, total, 4);
    show(total, 64);
}

__global__ void keepEven(const int* in, int* out, int* count, int n) {
    if (INDEX < n && in[INDEX] % 2 == 0) out[atomicAdd(count, 1)] = in[INDEX];
}

SCENARIO(ticketsFromACounter) {
    int *out = blank(), *count = zeros(1), kept[N], found, sum = 0;
    keepEven<<<8, 128>>>(counting(), out, count, N);
    cudaMemcpy(&found, count, sizeof found, cudaMemcpyDeviceToHost);
    cudaMemcpy(kept, out, found * sizeof(int), cudaMemcpyDeviceToHost);
    for (int i = 0; i < found; ++i) sum += kept[i];
    printf("%d %d\n", found, sum);
}

__global__ void flagLarge(const int* in, int* flags, int n) {
    if (INDEX < n && in[INDEX] > 300) flags[INDEX] = 1;
}

SCENARIO(flagsAfterMemset) {
    int* flags = zeros();
    flagLarge<<<8, 128>>>(counting(), flags, N);
    show(flags);
}

struct Matrix {
    char tag;
    int width, height;
    float* cells;
};

__global__ void transpose(Matrix in, Matrix out) {
    const int x = INDEX, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < in.width && y < in.height) out.cells[x * out.width + y] = in.cells[y * in.width + x];
}

SCENARIO(structsByValue) {
    Matrix in{'a', 40, 25, counting<float>()}, out{'b', 25, 40, blank<float>()};
    transpose<<<dim3(3, 2), dim3(16, 16)>>>(in, out);
    show(out.cells);
}

__global__ void scaleRows(float** rows) {
    rows[blockIdx.x][threadIdx.x] *= blockIdx.x;
}

SCENARIO(tableOfRows) {
    float *rows[5], **table = blank<float*>(5);
    for (float*& row : rows) row = counting<float>(32);
    cudaMemcpy(table, rows, sizeof rows, cudaMemcpyHostToDevice);
    scaleRows<<<5, 32>>>(table);
    show(rows[4], 32);
}

struct Particle {
    char alive;
    double mass;
    short charge;
};

__global__ void makeParticles(Particle* all) {
    all[INDEX].alive = 1;
    all[INDEX].mass = INDEX;
    all[INDEX].charge = -1;
}

__global__ void weigh(const Particle* all, double* out) {
    const Particle one = all[INDEX];
    out[INDEX] = one.alive * one.mass * one.charge;
}

SCENARIO(structsWithPadding) {
    Particle* all = blank<Particle>(64);
    double* out = blank<double>(64);
    makeParticles<<<2, 32>>>(all);
    weigh<<<2, 32>>>(all, out);
    show(out, 64);
}

__constant__ int weights[64];
__device__ int calls = 5;
__device__ int* stash;
__managed__ int latest;

__global__ void useVariables(int* alias) {
    static int own;
    latest = stash[weights[2]] + ++calls + *alias + own++;
}

SCENARIO(variables) {
    int host[16] = {1, 2, 3}, *cells = counting(), *alias;
    cudaMemcpyToSymbol(weights, host, 16 * sizeof(int));
    cudaMemcpyToSymbol(stash, &cells, sizeof cells);
    cudaGetSymbolAddress((void**)&alias, calls);
    for (int i = 0; i < 3; ++i) useVariables<<<1, 1>>>(alias);
    cudaMemcpyFromSymbol(host, calls, sizeof(int));
    printf("%d %d\n", host[0], latest);
}

__global__ void numberCube(cudaPitchedPtr cube, int depth) {
    for (int z = 0; z < depth; ++z) {
        int* row = (int*)((char*)cube.ptr + (z * cube.ysize + blockIdx.x) * cube.pitch);
        if (threadIdx.x < 10) row[threadIdx.x] += 100 * z + blockIdx.x;
    }
}

SCENARIO(pitchedCube) {
    int host[4][6][10];
    const cudaExtent extent = make_cudaExtent(sizeof host[0][0], 6, 4);
    cudaMemcpy3DParms copy = {};
    cudaMalloc3D(&copy.srcPtr, extent);
    cudaMemset3D(copy.srcPtr, 0, extent);
    numberCube<<<6, 32>>>(copy.srcPtr, 4);
    copy.dstPtr = make_cudaPitchedPtr(host, sizeof host[0][0], 10, 6);
    copy.extent = extent;
    copy.kind = cudaMemcpyDeviceToHost;
    cudaMemcpy3D(&copy);
    printf("%d %d\n", host[3][5][9], host[1][2][0]);
}

SCENARIO(pingPong) {
    int *a = counting(), *b = blank();
    for (int i = 0; i < 10; ++i) {
        twice<<<4, 256>>>(a, b, N);
        int* held = a;
        a = b;
        b = held;
    }
    show(a);
}

SCENARIO(inPlaceThroughTwoPointers) {
    int* cells = counting();
    twice<<<4, 256>>>(cells, cells, N);
    show(cells);
}

SCENARIO(inputSentAgainAfterAWarmUp) {
    int host[1024] = {}, *cells = blank(1024);
    for (int round = 0; round < 2; ++round) {
        cudaMemcpy(cells, host, sizeof host, cudaMemcpyHostToDevice);
        addOne<<<4, 256>>>(cells);
    }
    show(cells, 1024);
    cudaMemcpy(cells, host, sizeof host, cudaMemcpyHostToDevice);
}

SCENARIO(mappedHostMemory) {
    static int own[N];
    int *pinned, *onDevice;
    cudaHostAlloc(&pinned, BYTES, cudaHostAllocMapped);
    for (int i = 0; i < N; ++i) pinned[i] = i;
    cudaHostRegister(own, BYTES, cudaHostRegisterMapped);
    cudaHostGetDevicePointer(&onDevice, own, 0);
    twice<<<4, 256>>>(pinned, onDevice, N);
    cudaDeviceSynchronize();
    printf("%d\n", own[N - 1]);
    cudaHostUnregister(own);
}

__global__ void bytesOfWords(int* words) {
    ((char*)words)[INDEX] = INDEX % 5;
}

SCENARIO(bytesThroughAnIntPointer) {
    int* words = blank(64);
    bytesOfWords<<<2, 128>>>(words);
    show(words, 64);
}

__global__ void optional(int* out, const int* bias) {
    out[INDEX] = bias != nullptr ? bias[INDEX] : 1;
}

SCENARIO(unusedNullPointer) {
    int* out = blank(64);
    optional<<<1, 64>>>(out, nullptr);
    show(out, 64);
}

SCENARIO(blockSizeFromOccupancy) {
    int blocks, threads, *out = blank();
    cudaOccupancyMaxPotentialBlockSize(&blocks, &threads, twice<int>);
    twice<<<(N + threads - 1) / threads, threads>>>(counting(), out, N);
    show(out);
}

SCENARIO(deviceToDevice) {
    int *out = blank(), *kept = blank();
    twice<<<4, 256>>>(counting(), out, N);
    cudaMemcpy(kept, out, BYTES, cudaMemcpyDeviceToDevice);
    show(kept);
}

__global__ void largest(const float* in, int* bits, int n) {
    if (INDEX >= n) return;
    int seen = *bits, assumed;
    do {
        assumed = seen;
        seen = atomicCAS(bits, assumed, __float_as_int(fmaxf(in[INDEX], __int_as_float(assumed))));
    } while (seen != assumed);
}

SCENARIO(loopAroundCompareAndSwap) {
    float* result = zeros<float>(1);
    largest<<<8, 128>>>(counting<float>(), (int*)result, N);
    show(result, 1);
}

__global__ void differences(const int* in, int* out) {
    int before;
    for (int i = 0; i < 10; ++i) {
        const int at = threadIdx.x * 10 + i;
        out[at] = i > 0 ? in[at] - before : 0;
        before = in[at];
    }
}

SCENARIO(variableSetLaterInItsLoop) {
    int* out = blank();
    differences<<<1, 100>>>(counting(), out);
    show(out);
}

__global__ void fold(int* cells, int half) {
    cells[INDEX] += cells[INDEX + half];
}

SCENARIO(treeOfLaunchesWithNoGuard) {
    int* cells = counting(1024);
    for (int half = 512; half > 0; half /= 2) fold<<<(half + 63) / 64, min(half, 64)>>>(cells, half);
    show(cells, 1024);
}
