// Prints what CUDA answers to right and wrong calls. calls.out is what it printed on a GPU.
#include <cuda_profiler_api.h>

#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>

#define SHOW(call) show(#call, call)

void show(const char* call, cudaError_t error) {
    printf("%s: %s, last %s\n", call, cudaGetErrorName(error), cudaGetErrorName(cudaGetLastError()));
}

__constant__ int mask[4];
__device__ int counter = 7;
__managed__ int shared = 3;
int notASymbol;

__global__ void nothing() {}
__global__ void __launch_bounds__(128) bounded() {}
__global__ void tile(int* out) {
    __shared__ int cells[1024];
    cells[threadIdx.x] = threadIdx.x;
    __syncthreads();
    out[0] = cells[blockDim.x - 1];
}
__global__ void bump(int* cell) {
    *cell += ++counter + mask[1] + shared++;
}
__global__ void say(int number) {
    printf("device %d\n", number);
}

#define LAUNCH(...) __VA_ARGS__; show(#__VA_ARGS__, cudaPeekAtLastError())

void launches(int* d) {
    LAUNCH(nothing<<<0, 1>>>());
    LAUNCH(nothing<<<1, 0>>>());
    LAUNCH(nothing<<<1, 1025>>>());
    LAUNCH(nothing<<<1, dim3(64, 64)>>>());
    LAUNCH(nothing<<<1, dim3(1, 1, 65)>>>());
    LAUNCH(nothing<<<dim3(1, 65536), 1>>>());
    LAUNCH(nothing<<<1, 1, 49152>>>());
    LAUNCH(nothing<<<1, 1, 49153>>>());
    LAUNCH(tile<<<1, 1, 49152>>>(d));
    LAUNCH(bounded<<<1, 128>>>());
    LAUNCH(bounded<<<1, 256>>>());
    SHOW(cudaFuncSetAttribute(nothing, cudaFuncAttributeMaxDynamicSharedMemorySize, 60000));
    LAUNCH(nothing<<<1, 1, 60000>>>());
    SHOW(cudaFuncSetAttribute(nothing, cudaFuncAttributeMaxDynamicSharedMemorySize, 1 << 20));
    SHOW(cudaLaunchKernel((void*)nothing, 1, 1, nullptr, 0, 0));
    SHOW(cudaLaunchKernel((void*)show, 1, 1, nullptr, 0, 0));
    nothing<<<1, 2000>>>();
    nothing<<<1, 1>>>();
    SHOW(cudaDeviceSynchronize());
    cudaFuncAttributes facts;
    SHOW(cudaFuncGetAttributes(&facts, tile));
    printf("%zu shared, %d threads\n", facts.sharedSizeBytes, facts.maxThreadsPerBlock);
}

void copies(int* d, int* e) {
    int h[256] = {1, 2, 3}, g[256] = {};
    SHOW(cudaMemcpy(d, h, 1024, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(d, h, 1024, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpy(d, h, 1024, cudaMemcpyDeviceToDevice));
    SHOW(cudaMemcpy(d, h, 1024, cudaMemcpyHostToHost));
    SHOW(cudaMemcpy(g, d, 1024, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(g, d, 1024, cudaMemcpyDeviceToDevice));
    SHOW(cudaMemcpy(g, d, 1024, cudaMemcpyHostToHost));
    SHOW(cudaMemcpy(e, d, 1024, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(e, d, 1024, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpy(e, d, 1024, cudaMemcpyHostToHost));
    SHOW(cudaMemcpy(g, h, 1024, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(g, h, 1024, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpy(g, h, 1024, cudaMemcpyDeviceToDevice));
    SHOW(cudaMemcpy(g, d, 1024, cudaMemcpyDefault));
    SHOW(cudaMemcpy(g, d, 1024, (cudaMemcpyKind)9));
    SHOW(cudaMemcpy(d + 1, h, 1024, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(g, d + 1, 1024, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpy(nullptr, h, 4, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(d, nullptr, 4, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(nullptr, d, 4, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpy(nullptr, nullptr, 0, cudaMemcpyHostToDevice));
    SHOW(cudaMemset(d, 0, 1025));
    SHOW(cudaMemset(h, 0, 4));
    SHOW(cudaMemset(nullptr, 0, 0));
    SHOW(cudaMemcpy2D(d, 16, h, 32, 32, 2, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy2D(d, 512, h, 32, 32, 3, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy2D(d, 512, h, 32, 32, 2, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy2D(g, 32, d, 32, 32, 2, cudaMemcpyHostToDevice));
    SHOW(cudaMemset2D(d, 16, 0, 32, 2));
    SHOW(cudaMemcpyToSymbol(mask, h, 16));
    SHOW(cudaMemcpyToSymbol(mask, h, 20));
    SHOW(cudaMemcpyToSymbol(mask, h, 16, 4));
    SHOW(cudaMemcpyToSymbol(mask, h, 16, 0, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpyToSymbol(notASymbol, h, 4));
    SHOW(cudaMemcpyToSymbol("mask", h, 4));
    SHOW(cudaMemcpy(mask, h, 16, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpyFromSymbol(g, counter, 4));
    printf("counter %d\n", g[0]);
}

void memories(int* d) {
    int *m, *p, *gone, h[4] = {};
    void* any = h;
    size_t pitch;
    SHOW(cudaMalloc(&any, 0));
    printf("null %d\n", any == nullptr);
    SHOW(cudaMalloc(&any, (size_t)1 << 50));
    SHOW(cudaMalloc(&any, (size_t)-4));
    SHOW(cudaMalloc((void**)nullptr, 4));
    SHOW(cudaMallocManaged(&any, 0));
    SHOW(cudaMallocHost(&any, 0));
    for (size_t width : {4, 512, 513}) {
        cudaMallocPitch(&any, &pitch, width, 3);
        printf("pitch %zu\n", pitch);
    }
    SHOW(cudaMallocManaged(&m, 16));
    SHOW(cudaMallocHost(&p, 16));
    SHOW(cudaMemcpy(m, h, 16, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpy(h, m, 16, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(p, d, 16, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(d, p, 16, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpy(p, d, 32, cudaMemcpyDeviceToHost));
    SHOW(cudaMemset(p, 0, 16));
    *m = 100;
    bump<<<1, 1>>>(m);
    bump<<<1, 1>>>(p);
    SHOW(cudaDeviceSynchronize());
    printf("%d %d %d\n", *m, *p, shared);
    for (void* pointer : {(void*)h, (void*)d, (void*)m, (void*)p}) {
        cudaPointerAttributes facts;
        SHOW(cudaPointerGetAttributes(&facts, pointer));
        printf("type %d\n", facts.type);
    }
    SHOW(cudaHostGetDevicePointer(&any, h, 0));
    SHOW(cudaHostRegister(h, 16, 0));
    SHOW(cudaHostRegister(h, 16, 0));
    SHOW(cudaHostUnregister(h));
    SHOW(cudaHostUnregister(h));
    SHOW(cudaFree(nullptr));
    SHOW(cudaFree(h));
    SHOW(cudaFree(d + 1));
    SHOW(cudaFree(p));
    SHOW(cudaFreeHost(d));
    SHOW(cudaFreeHost(h));
    SHOW(cudaFreeHost(m));
    cudaMalloc(&gone, 16);
    SHOW(cudaFree(gone));
    SHOW(cudaFree(gone));
    SHOW(cudaMemcpy(h, gone, 16, cudaMemcpyDeviceToHost));
}

void streamsAndDevices() {
    cudaEvent_t a, b, untimed;
    cudaStream_t stream;
    float milliseconds;
    int value;
    cudaDeviceProp properties;
    cudaEventCreate(&a);
    cudaEventCreate(&b);
    cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming);
    SHOW(cudaStreamCreate(&stream));
    SHOW(cudaEventQuery(a));
    SHOW(cudaEventSynchronize(a));
    SHOW(cudaEventElapsedTime(&milliseconds, a, b));
    SHOW(cudaEventRecord(a, stream));
    SHOW(cudaEventRecord(b, cudaStreamPerThread));
    SHOW(cudaEventRecord(untimed));
    SHOW(cudaEventRecord(nullptr));
    SHOW(cudaDeviceSynchronize());
    SHOW(cudaEventElapsedTime(&milliseconds, a, b));
    SHOW(cudaEventElapsedTime(&milliseconds, a, untimed));
    SHOW(cudaStreamQuery(stream));
    SHOW(cudaStreamDestroy(stream));
    SHOW(cudaStreamDestroy(nullptr));
    SHOW(cudaSetDevice(99));
    SHOW(cudaGetDeviceProperties(&properties, 99));
    SHOW(cudaDeviceGetAttribute(&value, cudaDevAttrWarpSize, 99));
    SHOW(cudaDeviceGetAttribute(&value, (cudaDeviceAttr)9999, 0));
    SHOW(cudaProfilerStart());
}

// A kernel's lines are held back until the host next waits for it.
void printing(int* d) {
    int h;
    cudaEvent_t event;
    cudaEventCreate(&event);
    say<<<1, 1>>>(1);
    puts("host before cudaDeviceSynchronize");
    cudaDeviceSynchronize();
    say<<<1, 1>>>(2);
    puts("host before cudaMemcpy");
    cudaMemcpy(&h, d, 4, cudaMemcpyDeviceToHost);
    puts("host after cudaMemcpy");
    say<<<1, 1>>>(3);
    cudaEventRecord(event);
    cudaEventSynchronize(event);
    puts("host after cudaEventSynchronize");
    say<<<1, 1>>>(4);
    cudaFree(d);
    puts("host after cudaFree");
    say<<<1, 1>>>(5);
    cudaDeviceReset();
    puts("host after cudaDeviceReset");
    say<<<1, 1>>>(6);
    puts("host at the end");
}

__global__ void fault(int which, int* d) {
    if (which == 0) *(int*)d[0] = 1;
    if (which == 1) *(int*)((char*)d + 1 + d[0]) = 1;
    if (which == 2) assert(d == nullptr);
    if (which == 3) __trap();
    if (which == 4) d[300] = 1;
}

// A fault lasts as long as the process, so each needs a run of its own.
void sticky(int which, int* d) {
    int h;
    void* any;
    cudaEvent_t event;
    LAUNCH(fault<<<1, 1>>>(which, d));
    SHOW(cudaDeviceSynchronize());
    SHOW(cudaGetLastError());
    if (which > 0) return;
    SHOW(cudaMemcpy(&h, d, 4, cudaMemcpyDeviceToHost));
    SHOW(cudaMalloc(&any, 4));
    LAUNCH(nothing<<<1, 1>>>());
    SHOW(cudaEventCreate(&event));
    SHOW(cudaGetDeviceCount(&h));
    SHOW(cudaGetDevice(&h));
    SHOW(cudaFree(d));
    SHOW(cudaDeviceReset());
}

int main(int argc, char** argv) {
    int *d, *e;
    cudaMalloc(&d, 1024);
    cudaMalloc(&e, 1024);
    cudaMemset(d, 0, 1024);
    if (argc > 1 && strcmp(argv[1], "names") == 0) {
        for (int code = 0; code <= 1000; ++code) {
            const char* name = cudaGetErrorName((cudaError_t)code);
            if (code == 1000 || strncmp(name, "cuda", 4) == 0)
                printf("%d\t%s\t%s\n", code, name, cudaGetErrorString((cudaError_t)code));
        }
        return 0;
    }
    if (argc > 1) return sticky(atoi(argv[1]), d), 0;
    launches(d);
    copies(d, e);
    memories(d);
    streamsAndDevices();
    printing(d);
}
