// The two sizes that tutorials time: `matmul` is 1024x1024 and `add` is 16384x16384. Like theirs,
// it fills its matrices with rand() and checks every cell on the CPU.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

__global__ void matmul(const float* a, const float* b, float* c, int n) {
    int row = blockIdx.y * blockDim.y + threadIdx.y;
    int column = blockIdx.x * blockDim.x + threadIdx.x;
    if (row >= n || column >= n) return;
    float sum = 0;
    for (int k = 0; k < n; ++k) sum += a[row * n + k] * b[k * n + column];
    c[row * n + column] = sum;
}

__global__ void add(const float* a, const float* b, float* c, int n) {
    int row = blockIdx.y * blockDim.y + threadIdx.y;
    int column = blockIdx.x * blockDim.x + threadIdx.x;
    if (row < n && column < n) c[row * n + column] = a[row * n + column] + b[row * n + column];
}

int main(int, char** argv) {
    const bool adds = strcmp(argv[1], "add") == 0;
    const int n = adds ? 16384 : 1024;
    const size_t cells = (size_t)n * n, bytes = cells * sizeof(float);
    float *a = (float*)malloc(bytes), *b = (float*)malloc(bytes), *c = (float*)malloc(bytes);
    for (size_t i = 0; i < cells; ++i) {
        a[i] = rand() % 16;
        b[i] = rand() % 16;
    }
    float *d_a, *d_b, *d_c;
    cudaMalloc(&d_a, bytes);
    cudaMalloc(&d_b, bytes);
    cudaMalloc(&d_c, bytes);
    cudaMemcpy(d_a, a, bytes, cudaMemcpyHostToDevice);
    cudaMemcpy(d_b, b, bytes, cudaMemcpyHostToDevice);
    (adds ? add : matmul)<<<dim3(n / 16, n / 16), dim3(16, 16)>>>(d_a, d_b, d_c, n);
    cudaMemcpy(c, d_c, bytes, cudaMemcpyDeviceToHost);

    size_t wrong = 0;
    for (size_t i = 0; i < cells; ++i) {
        float expected = adds ? a[i] + b[i] : 0;
        const float *row = a + i / n * n, *column = b + i % n;
        for (int k = 0; !adds && k < n; ++k) expected += row[k] * column[k * n];
        wrong += c[i] != expected;
    }
    rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%zu %ld\n", 6 * bytes >> 20, usage.ru_maxrss >> 10);
    return wrong != 0;
}
