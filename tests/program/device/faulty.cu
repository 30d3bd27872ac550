// Mistakes with launches from a kernel, cooperative launches and the heap. With a second argument,
// each scenario does what its finding advises.
#include <cooperative_groups.h>

#include "../scenarios/scenario.h"

namespace cg = cooperative_groups;

__global__ void sayDone() {
    printf("done\n");
}

// A program whose kernels print need not copy its results back.
void finish() {
    sayDone<<<1, 1>>>();
    printf("%s\n", cudaGetErrorName(cudaDeviceSynchronize()));
}

__global__ void increment(int* cells) {
    cells[threadIdx.x] += 1;
}

__global__ void copyFirst(const int* cells, int* out) {
    *out = cells[0];
}

__global__ void readResult(int* cells, int* out, bool mended) {
    increment<<<1, 32>>>(cells);  // error: global-race
    if (mended) copyFirst<<<1, 1, 0, cudaStreamTailLaunch>>>(cells, out);
    if (!mended) *out = cells[0];
}

SCENARIO(parentReadsResult) {
    readResult<<<1, 1>>>(zeros(32), blank(1), mended);
    finish();
}

__global__ void fillThenLaunch(int* cells, bool mended) {
    cells[threadIdx.x] = 1;
    if (mended) __syncthreads();
    if (threadIdx.x == 0) increment<<<1, 64>>>(cells);  // error: global-race
}

SCENARIO(noBarrierBeforeLaunch) {
    fillThenLaunch<<<1, 64>>>(blank(64), mended);
    finish();
}

__global__ void launchFromEachBlock(int* cells, bool mended) {
    increment<<<1, 32>>>(cells + (mended ? 32 * blockIdx.x : 0));  // error: global-race
}

SCENARIO(childrenOfTwoBlocksRace) {
    launchFromEachBlock<<<2, 1>>>(zeros(64), mended);
    finish();
}

__device__ int* volatile passed;

__global__ void passShared(int* cells, bool mended) {
    __shared__ int tile[32];
    tile[0] = 0;
    passed = mended ? cells : tile;
    increment<<<1, 1>>>(passed);  // error: invalid-launch
}

SCENARIO(sharedMemoryPassed) {
    passShared<<<1, 1>>>(zeros(1), mended);
    finish();
}

__global__ void passLocal(int* cells, bool mended) {
    int own[2] = {};
    passed = mended ? cells : own;
    increment<<<1, 1>>>(passed);  // error: invalid-launch
}

SCENARIO(localMemoryPassed) {
    passLocal<<<1, 1>>>(zeros(1), mended);
    finish();
}

__global__ void launchThreads(int* cells, int threads) {
    increment<<<1, threads>>>(cells);  // error: invalid-launch
    printf("%s\n", cudaGetErrorName(cudaGetLastError()));
}

SCENARIO(childWithTooManyThreads) {
    launchThreads<<<1, 1>>>(zeros(1024), mended ? 1024 : 2048);
    finish();
}

__global__ void nestDown(int levels) {
    if (levels > 0) nestDown<<<1, 1>>>(levels - 1);  // error: invalid-launch
}

SCENARIO(nestedTooDeep) {
    nestDown<<<1, 1>>>(mended ? 100 : 3000);
    finish();
}

__global__ void storeAt(int* cells, int index) {
    cells[index] = 1;  // error: out-of-bounds
}

__global__ void launchStore(int* cells, int index) {
    storeAt<<<1, 1>>>(cells, index);
}

SCENARIO(childOverruns) {
    launchStore<<<1, 1>>>(zeros(8), mended ? 7 : 8);
    finish();
}

__global__ void launchInto(int* cells, cudaStream_t stream) {
    increment<<<1, 1, 0, stream>>>(cells);  // error: failed-call
}

SCENARIO(hostsStreamInKernel) {
    cudaStream_t stream = 0;
    if (!mended) cudaStreamCreate(&stream);
    launchInto<<<1, 1>>>(zeros(1), stream);
    finish();
}

__global__ void shiftTwice(int* a, int* b, bool mended) {
    cg::grid_group grid = cg::this_grid();
    b[INDEX] = a[(INDEX + 32) % 128];
    grid.sync();
    a[INDEX] = b[(INDEX + 32) % 128];
    if (mended) grid.sync();
    b[INDEX] = 0;  // error: global-race
}

SCENARIO(oneGridSyncIsMissing) {
    int *a = counting(128), *b = blank(128);
    void* arguments[] = {&a, &b, &mended};
    cudaLaunchCooperativeKernel((void*)shiftTwice, 4, 32, arguments);
    finish();
}

__global__ void meet() {
    cg::this_grid().sync();  // error: trap
}

SCENARIO(gridSyncInOrdinaryLaunch) {
    if (mended) cudaLaunchCooperativeKernel((void*)meet, 2, 32, NULL);
    if (!mended) meet<<<2, 32>>>();
    finish();
}

SCENARIO(cooperativeGridTooLarge) {
    const int blocks = mended ? 8 : 100000;
    cudaLaunchCooperativeKernel((void*)meet, blocks, 32, NULL);  // error: invalid-launch
    printf("%s\n", cudaGetErrorName(cudaGetLastError()));
}

__global__ void meetIfNeeded(int blocks) {
    if (blockIdx.x >= blocks) return;
    cg::this_grid().sync();  // error: divergent-barrier
}

SCENARIO(blockSkipsGridSync) {
    int blocks = mended ? 3 : 2;
    void* arguments[] = {&blocks};
    cudaLaunchCooperativeKernel((void*)meetIfNeeded, 3, 32, arguments);
    finish();
}

__global__ void allocateBytes(int bytes) {
    int* cells = passed = (int*)malloc(bytes);
    for (int i = 0; i < 10; ++i) cells[i] = i;  // error: out-of-bounds
}

SCENARIO(mallocOfCellsNotBytes) {
    allocateBytes<<<1, 1>>>(mended ? 40 : 10);
    finish();
}

__global__ void makeCells(bool clears) {
    passed = new int[4];
    if (clears) passed[2] = 0;
}

__global__ void freeCells() {
    delete[] passed;
}

__global__ void readFreed(int* out) {
    *out = passed[2];  // error: out-of-bounds
}

SCENARIO(useAfterFree) {
    makeCells<<<1, 1>>>(true);
    if (!mended) freeCells<<<1, 1>>>();
    readFreed<<<1, 1>>>(blank(1));
    finish();
}

__global__ void readUnset(int* out) {
    *out = passed[2];  // error: uninitialized-read
}

SCENARIO(heapIsNotCleared) {
    makeCells<<<1, 1>>>(mended);
    readUnset<<<1, 1>>>(blank(1));
    finish();
}

__global__ void countOnHeap(bool mended) {
    if (mended) atomicAdd(passed + 2, 1);
    if (!mended) passed[2] += 1;  // error: write-conflict, error: global-race
}

SCENARIO(blocksRaceOnHeap) {
    makeCells<<<1, 1>>>(true);
    countOnHeap<<<2, 1>>>(mended);
    finish();
}

__global__ void freeInEveryThread() {
    delete[] passed;  // error: out-of-bounds
}

SCENARIO(secondFree) {
    makeCells<<<1, 1>>>(true);
    freeInEveryThread<<<1, mended ? 1 : 2>>>();
    finish();
}

__global__ void freeGiven(int* cells) {
    free(cells);  // error: out-of-bounds
}

SCENARIO(freeOfHostsAllocation) {
    freeGiven<<<1, 1>>>(mended ? NULL : zeros());
    finish();
}

__global__ void allocateMuch() {
    passed = (int*)malloc(20 << 20);
    passed[0] = 1;  // error: out-of-bounds
}

SCENARIO(heapIsFull) {
    if (mended) cudaDeviceSetLimit(cudaLimitMallocHeapSize, 64 << 20);
    allocateMuch<<<1, 1>>>();
    finish();
}

SCENARIO(limitIsSetTooLate) {
    if (!mended) makeCells<<<1, 1>>>(true);
    cudaDeviceSetLimit(cudaLimitMallocHeapSize, 64 << 20);  // error: failed-call
    printf("%s\n", cudaGetErrorName(cudaGetLastError()));
}

SCENARIO(hostCopiesFromHeap) {
    int *cells = zeros(), value = 0;
    makeCells<<<1, 1>>>(true);
    if (!mended) cudaMemcpyFromSymbol(&cells, passed, sizeof cells);
    cudaMemcpy(&value, cells + 2, sizeof value, cudaMemcpyDeviceToHost);  // error: bad-copy
    printf("%s\n", cudaGetErrorName(cudaGetLastError()));
}

__global__ void reverse(int* a, int* b) {
    a[INDEX] = INDEX;  // error: global-race
    __syncthreads();
    b[INDEX] = a[127 - INDEX];
}

SCENARIO(barrierInPlaceOfGridSync) {
    int *a = zeros(128), *b = blank(128);
    void* arguments[] = {&a, &b};
    cudaLaunchCooperativeKernel((void*)reverse, mended ? 1 : 4, mended ? 128 : 32, arguments);
    finish();
}
