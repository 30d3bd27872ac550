// Ways to start, to go on and to end, and launches whose matrices have shapes to work out.
#include <assert.h>

#include "scenario.h"

SCENARIO(timeline) {
    float input[N] = {1, 2, 3}, *output = (float*)malloc(BYTES), *d_in, *d_out;
    cudaMalloc((void**)&d_in, BYTES);
    cudaMalloc(reinterpret_cast<void**>(&d_out), BYTES);
    cudaMemcpy(d_in, input, BYTES, cudaMemcpyHostToDevice);
    cudaMemset(d_out, 0, BYTES);
    twice<<<4, 256>>>(d_in, d_out, N);
    cudaMemcpy(output, d_out, BYTES, cudaMemcpyDeviceToHost);
    cudaFree(d_in);
}

SCENARIO(goesOnAfterAFault) {
    int host[N], *out = blank();
    twice<<<4, 256>>>(host, out, N);
    cudaDeviceSynchronize();
    cudaMemcpy(host, out, BYTES, cudaMemcpyDeviceToHost);
    cudaFree(out);
}

SCENARIO(asks) {
    int number = 0;
    printf("How many? ");
    scanf("%d", &number);
    printf("%d\n", 2 * number);
}

SCENARIO(neverEnds) {
    twice<<<4, 256>>>(counting(), blank(), N);
    puts("launched");
    for (volatile bool on = true; on;) {
    }
}

SCENARIO(failsItsAssertion) {
    int host[N], *out = blank();
    twice<<<3, 256>>>(counting(), out, N);
    cudaMemcpy(host, out, BYTES, cudaMemcpyDeviceToHost);
    puts("fetched");
    assert(host[N - 1] == 2 * N);
}

SCENARIO(hugeLocalArray) {
    volatile char cells[1 << 30];
    cells[0] = cells[getchar()];
}

SCENARIO(asksForTooMuch) {
    void* memory;
    exit(cudaMalloc(&memory, size_t{1} << 42));
}

__global__ void step(int* cells) {
    cells[threadIdx.x] += 1;
}

SCENARIO(threadsShareARegisteredPage) {
    const int half = 16000;
    char* host = (char*)malloc(2 * half);
    cudaHostRegister(host, 2 * half, 0);
#pragma omp parallel for num_threads(2)
    for (int part = 0; part < 2; ++part) {
        char* cells = zeros<char>(half);
        cudaStream_t stream;
        cudaStreamCreate(&stream);
        for (int round = 0; round < 300; ++round) {
            for (int i = 0; i < half; ++i) host[part * half + i] = round;
            cudaMemcpyAsync(host + part * half, cells, half, cudaMemcpyDeviceToHost, stream);
            cudaStreamSynchronize(stream);
        }
    }
    puts("done");
}

SCENARIO(writesReadOnlyRegisteredMemory) {
    static const int table[4 * N] = {1};
    cudaHostRegister((void*)table, sizeof table, 0);
    cudaMemcpyAsync(blank(1), table, sizeof(int), cudaMemcpyHostToDevice);
    *(volatile int*)&table[2 * N] = 2;
}

__global__ void addOneInOneBlock(int* cells) {
    cells[threadIdx.x] += 1;
}

SCENARIO(hostDoesTheRest) {
    int* cells = managed();
    for (int i = 0; i < N; ++i) cells[i] = 1;
    addOneInOneBlock<<<1, 256>>>(cells);
    for (int i = 256; mended && i < N; ++i) cells[i] += 1;
    cudaDeviceSynchronize();
}

SCENARIO(launchesForEver) {
    int *in = counting(), *out = blank();
    for (;;) twice<<<1, 1>>>(in, out, 1);
}

SCENARIO(longLoop) {
    int* cells = zeros(1024);
    for (int i = 0; i < 51000; ++i) step<<<1, 32>>>(cells);
    show(cells, 1);
}

__global__ void hello() {
    printf("hello\n");
}

SCENARIO(endsWithoutWaiting) {
    hello<<<1, 1>>>();
}

__global__ void multiply(const float* a, const float* b, float* c, int m, int k, int n) {
    const int column = INDEX, row = blockIdx.y * blockDim.y + threadIdx.y;
    if (row >= m || column >= n) return;
    float sum = 0;
    for (int i = 0; i < k; ++i) sum += a[row * k + i] * b[i * n + column];
    c[row * n + column] = sum;
}

__global__ void flat(int* cells, int rows, int cols) {
    if (INDEX < rows * cols) cells[INDEX] = INDEX / cols;
}

__global__ void cube(short* cells) {
    cells[(threadIdx.z * 6 + threadIdx.y) * 10 + threadIdx.x] = 1;
}

struct Image {
    int width;
    int* pixels;
};

__constant__ int gain[2];
__device__ int bias = 7;

__global__ void brighten(Image image, int** extra) {
    extern __shared__ int held[];
    held[threadIdx.x] = image.pixels[blockIdx.x * image.width + threadIdx.x];
    __syncthreads();
    extra[1][blockIdx.x * image.width + threadIdx.x] = held[image.width - 1 - threadIdx.x] * gain[1] + bias;
}

SCENARIO(shapes) {
    multiply<<<dim3(3, 2), dim3(8, 8)>>>(counting<float>(12 * 30), counting<float>(30 * 20), blank<float>(12 * 20), 12, 30, 20);
    flat<<<4, 256>>>(blank(), 25, 40);
    cube<<<1, dim3(10, 6, 4)>>>(blank<short>(240));
    int gains[2] = {0, 3}, *rows[2] = {nullptr, zeros(64)}, **table = blank<int*>(2);
    cudaMemcpyToSymbol(gain, gains, sizeof gains);
    cudaMemcpy(table, rows, sizeof rows, cudaMemcpyHostToDevice);
    brighten<<<4, 16, 64>>>({16, counting(80) + 16}, table);
}

__global__ void count(int* cells, int round, int reach) {
    cells[INDEX] += 1 + (INDEX >= 256 && reach > 0 ? cells[INDEX - reach] : 0) + (round < 0);
}

// Only the last launch has a race, and it comes after the checks have thinned out.
SCENARIO(racesUnchecked) {
    int *small = zeros(32), *cells = zeros(1 << 20), last = 0;
    for (int round = 0; round < 70; ++round) count<<<1, 32>>>(small, round, 0);
    count<<<4096, 256>>>(cells, 70, 0);
    count<<<4096, 256>>>(cells, 71, 256);
    cudaMemcpy(&last, cells + (1 << 20) - 1, sizeof last, cudaMemcpyDeviceToHost);
    printf("%d\n", last);
}

__global__ void chatter(int lines) {
    for (int line = 0; line < lines; ++line) printf("%900d", line);
}

// The last launch is not checked. It prints half as much again as a launch may.
SCENARIO(floodsUnchecked) {
    for (int round = 0; round < 70; ++round) chatter<<<1, 1>>>(-round);
    chatter<<<12000, 32>>>(1);
}

// The warm-up covers half of the data, and nothing uses its result.
SCENARIO(shortWarmUp) {
    int *in = counting(1024), *out = blank(1024), *host = (int*)malloc(4096);
    twice<<<2, 256>>>(in, out, 1024);
    twice<<<2, 256>>>(in, out, 512);
    cudaMemcpy(host, out, 4096, cudaMemcpyDeviceToHost);
}

__global__ void churn(const unsigned char* in, unsigned* out, int reach) {
    unsigned value = in[INDEX + (blockIdx.x == 3001 ? reach : 0)];
    for (int round = 0; round < 400; ++round) value = value * 3 + round;
    out[INDEX] = value;
}

// It is long enough to be compiled and sampled. One block in the middle reads a byte that nothing
// wrote, and in the second launch goes past the end.
SCENARIO(longLaunch) {
    const int n = 8192 * 256, gap = 3001 * 256 + 77;
    unsigned char* in = blank<unsigned char>(n);
    unsigned *out = blank<unsigned>(n), last = 0, wanted = 1;
    cudaMemset(in, 1, gap);
    cudaMemset(in + gap + 1, 1, n - gap - 1);
    churn<<<8192, 256>>>(in, out, 0);
    churn<<<8192, 256>>>(in, out, n - 3002 * 256 + 1);
    cudaMemcpy(&last, out + n - 1, sizeof last, cudaMemcpyDeviceToHost);
    for (int round = 0; round < 400; ++round) wanted = wanted * 3 + round;
    printf("%d\n", last == wanted);
}

__global__ void tally(unsigned* counts, int launch) {
    unsigned value = INDEX + launch;
    for (int round = 0; round < 100; ++round) value = value * 3 + round;
    if (threadIdx.x < 32) atomicAdd(&counts[value == 7], 1);
}

// Blocks whose few atomics only add integers share the cores, in checked launches and in others.
SCENARIO(talliesOnEveryCore) {
    unsigned *counts = zeros<unsigned>(2), host[2];
    for (int launch = 0; launch < 80; ++launch) tally<<<200, 128>>>(counts, launch);
    cudaMemcpy(host, counts, sizeof host, cudaMemcpyDeviceToHost);
    printf("%u\n", host[0] + host[1]);
}

SCENARIO(asksForPeers) {
    for (const int device : {0, 1})
        printf("%d %d\n", cudaDeviceEnablePeerAccess(device, 0), cudaDeviceDisablePeerAccess(device));
}

__global__ void fillRows(int** rows, int count) {
    for (int row = 0; row < count; ++row) rows[row][row == 250 ? 0 : threadIdx.x] = threadIdx.x;
    if (threadIdx.x == 0) printf("%d\n", rows[count - 1][0]);
}

// Each row is an allocation of its own, and only one has a race.
SCENARIO(manySmallRows) {
    int *rows[300], **table = blank<int*>(300);
    for (int*& row : rows) row = zeros(8);
    cudaMemcpy(table, rows, sizeof rows, cudaMemcpyHostToDevice);
    fillRows<<<1, 8>>>(table, 300);
    cudaDeviceSynchronize();
}
