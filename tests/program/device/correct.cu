// Launches from a kernel, cooperative launches, the heap and the clock, used correctly. The
// scenario "all" runs the others in order.
#include <cooperative_groups.h>

#include "../scenarios/scenario.h"

namespace cg = cooperative_groups;

__global__ void say(const char* what, int number) {
    printf("%s %d\n", what, number);
}

__global__ void descend(int depth) {
    printf("depth %d with %d threads\n", depth, blockDim.x);
    if (depth < 3) descend<<<1, 1>>>(depth + 1);
}

__global__ void inOrder() {
    say<<<1, 1, 0, cudaStreamTailLaunch>>>("tail", 1);
    descend<<<1, 1>>>(1);
    say<<<1, 1, 0, cudaStreamTailLaunch>>>("tail", 2);
    say<<<1, 1>>>("after the whole descent", 0);
}

SCENARIO(childrenPrintInTheirStreamsOrder) {
    inOrder<<<1, 1>>>();
    cudaDeviceSynchronize();
}

__global__ void addTo(int* cells, int amount, int n) {
    if (INDEX < n) cells[INDEX] += amount;
}

__global__ void doubleAll(int* cells, int n) {
    if (INDEX < n) cells[INDEX] *= 2;
}

__global__ void useEveryStream(int* a, int* b, int* c) {
    a[threadIdx.x] = threadIdx.x;
    __syncthreads();
    if (threadIdx.x > 0) return;
    cudaStream_t first, second;
    cudaEvent_t added;
    cudaStreamCreateWithFlags(&first, cudaStreamNonBlocking);
    cudaStreamCreateWithFlags(&second, cudaStreamNonBlocking);
    cudaEventCreateWithFlags(&added, cudaEventDisableTiming);
    addTo<<<4, 256, 0, first>>>(a, 5, N);
    cudaEventRecord(added, first);
    cudaStreamWaitEvent(second, added, 0);
    doubleAll<<<4, 256, 0, second>>>(a, N);
    cudaMemcpyAsync(b, a, BYTES, cudaMemcpyDeviceToDevice, second);
    cudaMemsetAsync(b, 0, 10 * sizeof(int), second);
    addTo<<<4, 256, 0, cudaStreamFireAndForget>>>(c, 7, N);
    doubleAll<<<4, 256, 0, cudaStreamTailLaunch>>>(c, N);
    cudaEventDestroy(added);
    cudaStreamDestroy(first);
    cudaStreamDestroy(second);
    int lanes = 0, devices = 0;
    cudaDeviceGetAttribute(&lanes, cudaDevAttrWarpSize, 0);
    cudaGetDeviceCount(&devices);
    const cudaError_t error = cudaGetLastError();
    printf("%s, %s, %d %d %d\n", cudaGetErrorName(error), cudaGetErrorString(error), lanes, devices,
           __isGlobal(a));
}

SCENARIO(streamsEventsAndCopiesInAKernel) {
    int *a = zeros(), *b = blank(), *c = counting();
    useEveryStream<<<1, 64>>>(a, b, c);
    show(a);
    show(b);
    show(c);
}

__global__ void mergeHalves(int* data, int* spare, int n) {
    for (int i = 0, j = n / 2, k = 0; k < n; ++k)
        spare[k] = j == n || (i < n / 2 && data[i] >= data[j]) ? data[i++] : data[j++];
    for (int k = 0; k < n; ++k) data[k] = spare[k];
}

__global__ void sortDownward(int* data, int* spare, int n) {
    if (n < 2) return;
    sortDownward<<<1, 1, 0, cudaStreamFireAndForget>>>(data, spare, n / 2);
    sortDownward<<<1, 1, 0, cudaStreamFireAndForget>>>(data + n / 2, spare + n / 2, n - n / 2);
    mergeHalves<<<1, 1, 0, cudaStreamTailLaunch>>>(data, spare, n);
}

SCENARIO(aRecursiveSort) {
    int* data = counting(37);
    sortDownward<<<1, 1>>>(data, blank(37), 37);
    show(data, 37);
}

struct Span {
    int* cells;
    char step;
    double scale;
};

template <int Extra>
__global__ void fillSpan(short tag, Span span) {
    extern __shared__ int tile[];
    tile[threadIdx.x] = threadIdx.x * span.step;
    __syncthreads();
    span.cells[threadIdx.x] = tile[blockDim.x - 1 - threadIdx.x] * span.scale + tag + Extra;
}

__global__ void sumAndFree(int* cells, int n, int* sum) {
    *sum = 0;
    for (int i = 0; i < n; ++i) *sum += cells[i];
    cudaFree(cells);
}

__global__ void allocateForChildren(int* sums) {
    int* cells;
    const int n = 8 + INDEX;
    cudaMalloc(&cells, n * sizeof(int));
    fillSpan<3><<<1, n, n * sizeof(int)>>>(INDEX, Span{cells, 2, 1.5});
    sumAndFree<<<1, 1>>>(cells, n, sums + INDEX);
}

SCENARIO(childrenGetStructsAndTheHeap) {
    int* sums = blank(6);
    allocateForChildren<<<2, 3>>>(sums);
    show(sums, 6);
}

__global__ void smooth(int* now, int* next, int n, int rounds) {
    __shared__ int own[64];
    cg::grid_group grid = cg::this_grid();
    const int i = grid.thread_rank();
    own[threadIdx.x] = i % 3;
    int history[4] = {};
    for (int round = 0; round < rounds; ++round) {
        history[round % 4] += now[i] % 5;
        next[i] = (now[(i + 70) % n] + now[(i + n - 1) % n] + history[i % 4]) % 1000;
        grid.sync();
        now[i] = next[n - 1 - i] + own[63 - threadIdx.x];
        cg::sync(grid);
    }
}

SCENARIO(gridSyncOrdersBlocks) {
    int *now = counting(640), *next = blank(640), n = 640, rounds = 9, supported = 0;
    cudaDeviceProp properties;
    cudaGetDeviceProperties(&properties, 0);
    cudaDeviceGetAttribute(&supported, cudaDevAttrCooperativeLaunch, 0);
    printf("%d %d\n", supported, properties.cooperativeLaunch);
    void* arguments[] = {&now, &next, &n, &rounds};
    cudaLaunchCooperativeKernel((void*)smooth, 10, 64, arguments);
    show(now, n);
    cudaLaunchAttribute cooperative = {cudaLaunchAttributeCooperative};
    cooperative.val.cooperative = 1;
    const cudaLaunchConfig_t configuration = {dim3(5, 2), 64, 0, 0, &cooperative, 1};
    cudaLaunchKernelEx(&configuration, smooth, now, next, n, 2);
    show(now, n);
}

__global__ void countBlocks(int* marks, int* total) {
    if (threadIdx.x == 0) marks[blockIdx.x] = 1;
    cg::this_grid().sync();
    if (INDEX > 0) return;
    int sum = 0;
    for (int i = 0; i < gridDim.x; ++i) sum += marks[i];
    *total = sum == gridDim.x;
}

SCENARIO(aCooperativeGridMayFillTheGpu) {
    int perSm = 0, sms = 0;
    cudaOccupancyMaxActiveBlocksPerMultiprocessor(&perSm, countBlocks, 1024, 0);
    cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, 0);
    int *marks = blank(perSm * sms), *total = blank(1);
    void* arguments[] = {&marks, &total};
    cudaLaunchCooperativeKernel((void*)countBlocks, perSm * sms, 1024, arguments);
    show(total, 1);
}

__global__ void waitForLaterBlocks(int* cells, int* out, unsigned* arrived) {
    for (int round = 1; round <= 3; ++round) {
        cells[round * 128 + INDEX] = INDEX * round;
        __threadfence();
        __syncthreads();
        if (threadIdx.x == 0) {
            atomicAdd(arrived, 1);
            while (*(volatile unsigned*)arrived < round * gridDim.x) continue;
            __threadfence();
        }
        __syncthreads();
        out[INDEX] += cells[round * 128 + 127 - INDEX];
    }
}

SCENARIO(residentBlocksMayWaitForEachOther) {
    int* out = zeros(128);
    waitForLaterBlocks<<<4, 32>>>(blank(512), out, zeros<unsigned>(1));
    show(out, 128);
}

struct Shape {
    __device__ virtual ~Shape() {}
    __device__ virtual int area() const = 0;
};

struct Square : Shape {
    __device__ Square(const int* side) : side(side) {}
    __device__ int area() const override { return *side * *side; }
    const int* side;
};

struct Strip : Shape {
    __device__ Strip(int n) : n(n), widths(new int[n]) {
        for (int i = 0; i < n; ++i) widths[i] = i;
    }
    __device__ ~Strip() override { delete[] widths; }
    __device__ int area() const override { return n * widths[n - 1]; }
    int n;
    int* widths;
};

__global__ void makeShapes(Shape** shapes, const int* sides) {
    shapes[INDEX] = INDEX % 2 ? (Shape*)new Square(sides + INDEX) : new Strip(INDEX + 1);
}

__global__ void measureShapes(Shape** shapes, int* areas) {
    areas[INDEX] = shapes[INDEX]->area();
}

__global__ void deleteShapes(Shape** shapes) {
    delete shapes[INDEX];
}

SCENARIO(objectsOutlastTheirKernel) {
    Shape** shapes = blank<Shape*>(80);
    int* areas = blank(80);
    makeShapes<<<2, 40>>>(shapes, counting(80));
    measureShapes<<<5, 16>>>(shapes, areas);
    deleteShapes<<<1, 80>>>(shapes);
    show(areas, 80);
}

__global__ void shareOneAllocation(int* out) {
    __shared__ int* cells;
    if (threadIdx.x == 0) cells = (int*)malloc(blockDim.x * sizeof(int));
    __syncthreads();
    cells[threadIdx.x] = INDEX;
    __syncthreads();
    out[INDEX] = cells[blockDim.x - 1 - threadIdx.x];
    __syncthreads();
    if (threadIdx.x == 0) free(cells);
    free(NULL);
}

SCENARIO(aBlockSharesOneAllocation) {
    int* out = blank();
    shareOneAllocation<<<10, 100>>>(out);
    show(out);
}

__global__ void waitCycles(long long cycles, long long* taken) {
    const long long start = clock64();
    long long now = start;
    while (now - start < cycles) now = clock64();
    if (INDEX == 0) *taken = now - start;
}

__global__ void waitNanoseconds(unsigned long long length) {
    unsigned long long start, now;
    asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(start));
    do {
        asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
    } while (now - start < length);
}

__global__ void findSm(int* isValid) {
    unsigned sm, sms;
    asm volatile("mov.u32 %0, %%smid;" : "=r"(sm));
    asm volatile("mov.u32 %0, %%nsmid;" : "=r"(sms));
    isValid[blockIdx.x] = sm < sms;
}

SCENARIO(aWaitTakesItsTime) {
    long long* taken = managed<long long>(1);
    waitCycles<<<4, 64>>>(20000000, taken);
    cudaDeviceSynchronize();
    printf("cycles: %d\n", *taken >= 20000000 && *taken < 20200000);
    cudaStream_t streams[3];
    cudaEvent_t start, stop;
    for (cudaStream_t& stream : streams) cudaStreamCreate(&stream);
    cudaEventCreate(&start);
    cudaEventCreate(&stop);
    waitNanoseconds<<<1, 1>>>(1000);
    cudaEventRecord(start);
    for (cudaStream_t stream : streams) waitNanoseconds<<<1, 1, 0, stream>>>(100000000);
    cudaEventRecord(stop);
    cudaEventSynchronize(stop);
    float milliseconds = 0;
    cudaEventElapsedTime(&milliseconds, start, stop);
    printf("three waits side by side: %d\n", milliseconds >= 100 && milliseconds < 190);
    int* isValid = blank(200);
    findSm<<<200, 1>>>(isValid);
    show(isValid, 200);
}

// Each node holds its number in a binary tree, and some get no children.
__global__ void grow(int* tree, const int* level) {
    const int node = level[blockIdx.x];
    if (threadIdx.x > 0 || node >= 8 || node == 3 || node == 5) return;
    tree[2 * node] = 2 * node;
    tree[2 * node + 1] = 2 * node + 1;
    grow<<<2, 32>>>(tree, tree + 2 * node);
}

SCENARIO(aTreeNeedNotBeFull) {
    int host[16] = {0, 1, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7}, *tree = blank(16);
    cudaMemcpy(tree, host, sizeof host, cudaMemcpyHostToDevice);
    grow<<<1, 32>>>(tree, tree + 1);
    show(tree, 16);
}

__global__ void halve(int* cells, int count) {
    int* own = cells + blockIdx.x * blockDim.x;
    if (threadIdx.x < count / 2) own[threadIdx.x] += own[threadIdx.x + count / 2];
    __syncthreads();
    if (threadIdx.x == 0 && count > 2) halve<<<1, count / 2>>>(own, count / 2);
}

SCENARIO(aRecursionTakesLessEachTime) {
    int* cells = managed(256);
    for (int i = 0; i < 256; ++i) cells[i] = 1;
    halve<<<4, 64>>>(cells, 64);
    cudaDeviceSynchronize();
    printf("%d %d\n", cells[0], cells[192]);
}

SCENARIO(all) {
    for (int i = 0; i + 1 < scenarioCount; ++i) {
        printf("%s\n", scenarios[i].name);
        scenarios[i].run();
    }
}
