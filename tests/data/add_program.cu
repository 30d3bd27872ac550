// Adds two matrices. Its first argument chooses what goes wrong.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

__global__ void add(const float* A, const float* B,
                    float* C, int nx, int ny) {
    int ix = threadIdx.x + blockIdx.x * blockDim.x;
    int iy = threadIdx.y + blockIdx.y * blockDim.y;
    if (ix < nx && iy < ny) {
        int idx = iy * nx + ix;
        C[idx] = A[idx] + B[idx];
    }
}

int main(int argc, char** argv) {
    const char* mode = argc > 1 ? argv[1] : "";
    auto is = [&](const char* name) {
        return strcmp(mode, name) == 0;
    };
    fclose(fopen("it-ran", "w"));
    const int nx = 8, ny = 6;
    size_t bytes = nx * ny * sizeof(float);
    float* a = (float*)malloc(bytes);
    float* b = (float*)malloc(bytes);
    float* c = (float*)malloc(bytes);
    for (int i = 0; i < nx * ny; ++i) {
        a[i] = 100 + i;
        b[i] = 7;
    }
    float *d_a, *d_b, *d_c;
    cudaMalloc(&d_a, bytes);
    cudaMalloc(&d_b, bytes);
    cudaMalloc(&d_c, bytes);
    cudaMemcpy(d_a, a, bytes, cudaMemcpyHostToDevice);
    cudaMemcpy(d_b, b, bytes, cudaMemcpyHostToDevice);
    dim3 grid(2, 3), block(4, 2);
    add<<<grid, block>>>(d_a, d_b, d_c, nx, ny);
    for (int i = 0; is("loop") && i < 3000; ++i)
        add<<<grid, block>>>(d_c, d_b, d_c, nx, ny);
    if (is("faults")) {
        add<<<1, dim3(64, 64)>>>(d_a, d_b, d_c, 8, 6);
        add<<<grid.x, 8>>>(a, d_b, d_c, nx, ny);
    }
    if (is("crash")) printf("%f\n", d_c[0]);
    cudaMemcpy(c, d_c, bytes, cudaMemcpyDeviceToHost);
    printf("c[21] = %g\n", c[21]);
    for (int at; is("ask");) {
        printf("Which cell? ");
        if (scanf("%d", &at) == 1) printf("%g\n", c[at]);
        else while (true) puts("and on");
    }
    cudaFree(d_a);
    cudaFree(d_b);
    cudaFree(d_c);
}
