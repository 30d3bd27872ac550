// Runs the job that its argument names, and prints a checksum. With -D OPENCL it is plain C++ that
// runs the same kernels through OpenCL. One input cell changes before each launch, so that GridLens
// cannot reuse the result of the launch before.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>

struct Job {
    const char* name;
    int n, axes, launches;
    bool swaps;  // Each launch reads what the last one wrote.
};

const Job jobs[] = {{"sum", 8 << 20, 1, 30},        {"matmul", 1024, 2, 1},
                    {"stencil", 1024, 2, 500, true}, {"tiled", 1024, 2, 1},
                    {"histogram", 8 << 20, 1, 10},  {"mandelbrot", 2048, 2, 1}};

#ifdef OPENCL
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

void run(const Job& job, float* cells, float* results, size_t bytes) {
    cl_platform_id platform;
    cl_device_id device;
    clGetPlatformIDs(1, &platform, nullptr);
    clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, nullptr);
    cl_context context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, nullptr);
    const char* source = "#include \"course_kernels.cuh\"";
    cl_program program = clCreateProgramWithSource(context, 1, &source, nullptr, nullptr);
    if (clBuildProgram(program, 1, &device, "-I .", nullptr, nullptr) != CL_SUCCESS) exit(1);
    cl_kernel kernel = clCreateKernel(program, job.name, nullptr);
    cl_mem in = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, bytes, cells, nullptr);
    cl_mem out = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, bytes, results, nullptr);
    const size_t threads[] = {size_t(job.n), size_t(job.n)};
    const size_t block[] = {job.axes == 1 ? 256u : 16u, 16};
    for (int launch = 0; launch < job.launches; ++launch) {
        if (job.swaps && launch > 0) std::swap(in, out);
        const float mark = launch % 64;
        clEnqueueWriteBuffer(queue, in, CL_TRUE, 0, sizeof mark, &mark, 0, nullptr, nullptr);
        clSetKernelArg(kernel, 0, sizeof in, &in);
        clSetKernelArg(kernel, 1, sizeof out, &out);
        clSetKernelArg(kernel, 2, sizeof job.n, &job.n);
        clEnqueueNDRangeKernel(queue, kernel, job.axes, nullptr, threads, block, 0, nullptr, nullptr);
    }
    clEnqueueReadBuffer(queue, out, CL_TRUE, 0, bytes, results, 0, nullptr, nullptr);
}
#else
#include "course_kernels.cuh"

void run(const Job& job, float* cells, float* results, size_t bytes) {
    float *in, *out;
    cudaMalloc(&in, bytes);
    cudaMalloc(&out, bytes);
    cudaMemcpy(in, cells, bytes, cudaMemcpyHostToDevice);
    cudaMemcpy(out, results, bytes, cudaMemcpyHostToDevice);
    const dim3 block = job.axes == 1 ? dim3(256) : dim3(16, 16);
    const dim3 grid = job.axes == 1 ? dim3(job.n / 256) : dim3(job.n / 16, job.n / 16);
    for (int launch = 0; launch < job.launches; ++launch) {
        if (job.swaps && launch > 0) std::swap(in, out);
        const float mark = launch % 64;
        cudaMemcpy(in, &mark, sizeof mark, cudaMemcpyHostToDevice);
        switch (&job - jobs) {
            case 0: sum<<<grid, block>>>(in, out, job.n); break;
            case 1: matmul<<<grid, block>>>(in, out, job.n); break;
            case 2: stencil<<<grid, block>>>(in, out, job.n); break;
            case 3: tiled<<<grid, block>>>(in, out, job.n); break;
            case 4: histogram<<<grid, block>>>(in, (int*)out, job.n); break;
            case 5: mandelbrot<<<grid, block>>>(in, out, job.n); break;
        }
    }
    cudaMemcpy(results, out, bytes, cudaMemcpyDeviceToHost);
}
#endif

int main(int count, char** arguments) {
    for (const Job& job : jobs) {
        if (count != 2 || strcmp(arguments[1], job.name) != 0) continue;
        const size_t size = job.axes == 1 ? job.n : size_t(job.n) * job.n;
        float* cells = (float*)malloc(size * sizeof(float));
        float* results = (float*)calloc(size, sizeof(float));
        for (size_t i = 0; i < size; ++i) cells[i] = (i * 2654435761u >> 8) % 64;
        run(job, cells, results, size * sizeof(float));
        const bool counts = strcmp(job.name, "histogram") == 0;
        double checksum = 0;
        for (size_t i = 0; i < size; ++i) checksum += counts ? ((int*)results)[i] : results[i];
        printf("%.3g\n", checksum);
        return 0;
    }
    return 2;
}
