// Mistakes that only a whole program can make.
#include "scenario.h"

int host[N];

#define FETCH(from) cudaMemcpy(host, from, BYTES, cudaMemcpyDeviceToHost)

SCENARIO(refusedAndUnchecked) {
    int* out = blank();
    twice<<<N / 1024, 1024>>>(counting(), out, N);  // error: invalid-launch, warning: invalid-launch
    FETCH(out);
}

SCENARIO(resultNeverFetched) {
    twice<<<N / 256 + 1, 256>>>(counting(), blank(), N);  // warning: bad-copy
}

SCENARIO(gridAndBlockSwapped) {
    twice<<<256, 2000>>>(counting(), blank(), N);  // error: invalid-launch
    puts(cudaGetErrorString(cudaGetLastError()));
}

SCENARIO(shortGridOverZeros) {
    int* out = zeros();
    twice<<<N / 256, 256>>>(counting(), out, N);  // error: never-written
    FETCH(out);
}

SCENARIO(shortGridOverManagedMemory) {
    twice<<<N / 256, 256>>>(counting(), managed(), N);  // error: never-written
    cudaDeviceSynchronize();
}

__global__ void addOne(int* cells) {
    cells[INDEX] += 1;
}

SCENARIO(shortGridInPlaceWithNoGuard) {
    int* cells = counting();
    addOne<<<N / 256, 256>>>(cells);  // error: never-written
    FETCH(cells);
}

SCENARIO(shortGridInTheMiddleOfAPipeline) {
    int *middle = zeros(), *out = blank();
    twice<<<3, 256>>>(counting(), middle, N);  // error: never-written
    twice<<<4, 256>>>(middle, out, N);
    FETCH(out);
}

__global__ void oneBlock(int* out, int n) {
    if (threadIdx.x < n) out[threadIdx.x] = 1;
}

SCENARIO(oneBlockIsTooFew) {
    int* out = zeros();
    oneBlock<<<1, 256>>>(out, N);  // error: never-written
    FETCH(out);
}

__global__ void skipping(int* out, int n) {
    for (int i = INDEX; i < n; i += 2 * gridDim.x * blockDim.x) out[i] = i;
}

SCENARIO(strideSkipsCells) {
    int* out = zeros();
    skipping<<<2, 64>>>(out, N);  // error: never-written
    FETCH(out);
}

SCENARIO(guardStopsOneShort) {
    int* out = counting();
    twice<<<4, 256>>>(counting(), out, N - 1);
    FETCH(out);  // warning: never-written
}

SCENARIO(wrongBufferFetched) {
    int *out = blank(), *other = blank();
    twice<<<4, 256>>>(counting(), out, N);
    FETCH(other);  // error: never-written
}

SCENARIO(fetchedBeforeTheLaunch) {
    int* out = blank();
    FETCH(out);  // error: never-written
    twice<<<4, 256>>>(counting(), out, N);
}

__global__ void count(int* bins) {
    atomicAdd(&bins[threadIdx.x % 4], 1);  // error: uninitialized-read
}

SCENARIO(binsNeverCleared) {
    count<<<2, 32>>>(blank(4));
}

__global__ void accumulate(int* total) {
    atomicAdd(total, 1);  // warning: uninitialized-read
}

SCENARIO(managedTotalNeverCleared) {
    accumulate<<<2, 32>>>(managed(1));
}

__global__ void rowSums(const int* in, int* out) {
    int sum;
    for (int i = 0; i < 10; ++i)
        sum += in[threadIdx.x * 10 + i];  // error: uninitialized-read
    out[threadIdx.x] = sum;
}

SCENARIO(sumNeverStarted) {
    rowSums<<<1, 100>>>(counting(), blank(100));
}

__device__ int total;

__global__ void addUp() {
    total += threadIdx.x;  // error: global-race, error: write-conflict
}

SCENARIO(raceOnAVariable) {
    addUp<<<2, 32>>>();
}

__global__ void ticketsShared(int* out, int* next) {
    out[atomicAdd(next, 1) / 2] = INDEX;  // error: write-conflict
}

SCENARIO(twoThreadsForEachTicket) {
    ticketsShared<<<2, 32>>>(zeros(32), zeros(1));
}

SCENARIO(globalGivenToKernel) {
    twice<<<4, 256>>>(counting(), host, N);  // error: host-pointer
}

__global__ void setOne(int* cell) {
    *cell = 1;
}

SCENARIO(addressOfALocalGivenToKernel) {
    int result;
    setOne<<<1, 1>>>(&result);  // error: host-pointer
}

SCENARIO(variableGivenToKernelByName) {
    setOne<<<1, 1>>>(&total);  // error: host-pointer
}

struct List {
    int* cells;
};

__global__ void first(List* list) {
    list->cells[0] = 1;
}

SCENARIO(shallowCopy) {
    List list{host}, *onDevice = blank<List>(1);
    cudaMemcpy(onDevice, &list, sizeof list, cudaMemcpyHostToDevice);
    first<<<1, 1>>>(onDevice);  // error: host-pointer
}

SCENARIO(deviceMemoryPrinted) {
    int* cells = counting();
    printf("%d\n", cells[5]);  // error: host-pointer
}

SCENARIO(deviceMemoryGivenToFree) {
    free(counting());  // error: host-pointer
}

SCENARIO(hostMemoryGivenToCudaFree) {
    cudaFree(host);  // warning: host-pointer
}

SCENARIO(nullGivenToKernel) {
    setOne<<<1, 1>>>(nullptr);  // error: out-of-bounds
}

SCENARIO(launchAfterFree) {
    int *in = counting(), *out = blank();
    cudaFree(in);
    twice<<<4, 256>>>(in, out, N);  // error: out-of-bounds
}

SCENARIO(managedReadAfterFree) {
    int* cells = managed();
    cudaFree(cells);
    printf("%d\n", cells[0]);  // error: out-of-bounds
}

SCENARIO(freedTwice) {
    int* cells = blank();
    cudaFree(cells);
    cudaFree(cells);  // warning: out-of-bounds
}

SCENARIO(copyAfterFree) {
    int* cells = counting();
    cudaFree(cells);
    FETCH(cells);  // error: bad-copy
}

SCENARIO(managedReadWithoutWaiting) {
    int* out = managed();
    twice<<<4, 256>>>(counting(), out, N);
    printf("%d\n", out[7]);  // error: global-race
}

SCENARIO(pinnedReadWithoutWaiting) {
    int* pinned;
    cudaMallocHost(&pinned, BYTES);
    cudaMemcpyAsync(pinned, counting(), BYTES, cudaMemcpyDeviceToHost);
    printf("%d\n", pinned[7]);  // error: global-race
}

SCENARIO(oneOfManyChunksReadWithoutWaiting) {
    int *pinned, *cells = counting(), *out = blank();
    cudaMallocHost(&pinned, 16 * BYTES);
    cudaStream_t forgotten, other;
    cudaStreamCreateWithFlags(&forgotten, cudaStreamNonBlocking);
    cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking);
    for (int chunk = 0; chunk < 16; ++chunk) {
        cudaMemcpyAsync(pinned + chunk * N, cells, BYTES, cudaMemcpyDeviceToHost,
                        chunk == 5 ? forgotten : other);
        twice<<<4, 256, 0, other>>>(cells, out, N);
    }
    cudaStreamSynchronize(other);
    printf("%d %d\n", pinned[5 * N - 1], pinned[6 * N]);
    printf("%d\n", pinned[5 * N]);  // error: global-race
    show(out);
}

SCENARIO(wrongDirection) {
    cudaMemcpy(host, counting(), BYTES, cudaMemcpyHostToDevice);  // error: bad-copy
}

SCENARIO(tooMuchForTheDevice) {
    cudaMemcpy(blank(N / 4), host, BYTES, cudaMemcpyHostToDevice);  // error: bad-copy
}

SCENARIO(tooMuchForTheHost) {
    cudaMemcpy(malloc(N), counting(), BYTES, cudaMemcpyDeviceToHost);  // error: bad-copy
}

__global__ void readAll(const int* in, int* out) {
    out[INDEX] = in[INDEX];  // error: uninitialized-read
}

SCENARIO(inputCopiedBackwards) {
    int* in = blank();
    FETCH(in);  // error: bad-copy
    readAll<<<4, 250>>>(in, blank());
}

__global__ void readAllAgain(const int* in, int* out) {
    out[INDEX] = in[INDEX];  // error: uninitialized-read
}

SCENARIO(halfOfTheInputSent) {
    int* in = blank();
    cudaMemcpy(in, host, BYTES / 2, cudaMemcpyHostToDevice);  // error: bad-copy
    readAllAgain<<<4, 250>>>(in, blank());
}

SCENARIO(resultFetchedInCells) {
    const int length = N;
    int* out = blank();
    twice<<<4, 256>>>(counting(), out, N);
    cudaMemcpy(host, out, length, cudaMemcpyDeviceToHost);  // error: bad-copy
}

SCENARIO(inputSentInCells) {
    int* in = zeros();
    cudaMemcpy(in, host, N, cudaMemcpyHostToDevice);  // error: bad-copy
    twice<<<4, 256>>>(in, blank(), N);
}

SCENARIO(doublesFetchedAsFloats) {
    double result[N], *out = blank<double>();
    twice<<<4, 256>>>(counting<double>(), out, N);
    cudaMemcpy(result, out, N * sizeof(float), cudaMemcpyDeviceToHost);  // error: bad-copy
}

SCENARIO(sizeOfAPointer) {
    int* result = new int[N];
    int* cells = counting();
    cudaMemcpy(result, cells, sizeof(result), cudaMemcpyDeviceToHost);  // error: bad-copy
}

SCENARIO(addressOfAPointer) {
    int* input = new int[N];
    int* cells = blank(16);
    cudaMemcpy(cells, &input, 16 * sizeof(int), cudaMemcpyHostToDevice);  // error: bad-copy
}

__constant__ float mask[9];

__global__ void useMask(float* out) {
    out[threadIdx.x] = mask[threadIdx.x];
}

SCENARIO(maskSentInCells) {
    float given[9] = {};
    cudaMemcpyToSymbol(mask, given, 9);  // error: bad-copy
    useMask<<<1, 9>>>(blank<float>(9));
}

SCENARIO(resultCopiedBackwardsInPlace) {
    int* cells = counting();
    addOne<<<4, 250>>>(cells);
    cudaMemcpy(cells, host, BYTES, cudaMemcpyHostToDevice);  // error: bad-copy
}

SCENARIO(rowsSentInCells) {
    int* cells;
    size_t pitch;
    const int width = 40;
    cudaMallocPitch(&cells, &pitch, width * sizeof(int), 25);
    cudaMemset2D(cells, pitch, 0, pitch, 25);
    cudaMemcpy2D(cells, pitch, host, width * sizeof(int), width, 25, cudaMemcpyHostToDevice);  // error: bad-copy
    twice<<<1, 40>>>(cells, blank(40), 40);
}

__global__ void halve(int* cells, int rows, int columns) {
    if (threadIdx.y < rows && threadIdx.x < rows) cells[threadIdx.y * columns + threadIdx.x] /= 2;
}

SCENARIO(wrongSideInTheGuardInPlace) {
    int* cells = counting();
    halve<<<1, dim3(40, 25)>>>(cells, 25, 40);
    FETCH(cells);  // warning: never-written
}
