#include <assert.h>

struct Body {
    float3 place;
    double mass;
    char tag;
    short counts[3];
};

__device__ __noinline__ Body moved(Body body, float3 by) {
    body.place = make_float3(body.place.x + by.x, body.place.y + by.y, body.place.z + by.z);
    body.counts[body.tag % 3] += 5;
    return body;
}

__device__ __noinline__ char narrowed(short a, unsigned char b, bool negate) {
    return negate ? -(a + b) : a + b;
}

__device__ void swapInts(int& a, int& b) {
    int kept = a;
    a = b;
    b = kept;
}

extern "C" __global__ void structsByValue(const int* in, float* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x, a = in[i], b = in[i + 128];
    if (a > b) swapInts(a, b);
    Body body = {{1.5f, (float)a, (float)b}, a / 4.0, (char)(a % 100), {1, 2, 3}};
    Body after = i % 3 ? moved(body, make_float3(1, 2, 3)) : moved(moved(body, body.place), {});
    out[i] = after.place.x + after.place.y - after.place.z + after.mass;
    out[i + 128] = after.counts[0] * 100 + after.counts[1] * 10 + after.counts[2];
    out[i + 256] = narrowed(-a, b, i % 2);
    assert(a <= b);
}

struct Complex {
    float r, i;
    __device__ Complex(float a, float b) : r(a), i(b) {}
    __device__ float magnitude2() const { return fmaf(r, r, __fmul_rn(i, i)); }
    __device__ Complex operator*(const Complex& a) const {
        return Complex(fmaf(r, a.r, -__fmul_rn(i, a.i)), fmaf(i, a.r, __fmul_rn(r, a.i)));
    }
    __device__ Complex operator+(const Complex& a) const { return Complex(r + a.r, i + a.i); }
};

extern "C" __global__ void juliaSet(const int* in, int* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x, steps = 0;
    Complex c(-0.8f, 0.156f), z(in[i] / 700.0f, in[i + 128] / -2000.0f);
    while (steps < 200 && z.magnitude2() <= 1000) z = z * z + c, ++steps;
    out[i] = steps;
}

__device__ unsigned long long factorial(int n) { return n <= 1 ? 1 : n * factorial(n - 1); }
__device__ int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
__device__ int divisor(int a, int b) { return b == 0 ? a : divisor(b, a % b); }
__device__ int ackermann(int m, int n) {
    if (m == 0) return n + 1;
    return ackermann(m - 1, n == 0 ? 1 : ackermann(m, n - 1));
}
__device__ double power(double x, int n) {
    if (n == 0) return 1;
    bool odd = n % 2;
    double half = power(x, n / 2);
    return odd ? half * half * x : half * half;
}

extern "C" __global__ void recursion(const int* in, long long* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = factorial(i % 21);
    out[i + 128] = fibonacci(in[i] % 13) * 1000 + divisor(in[i], in[i + 128]);
    out[i + 256] = ackermann(i % 3, in[i] % 5);
    out[i + 384] = __double_as_longlong(power(1.01, in[i]));
}

__device__ __noinline__ int female(int n);
__device__ __noinline__ int male(int n) { return n == 0 ? 0 : n - female(male(n - 1)); }
__device__ __noinline__ int female(int n) { return n == 0 ? 1 : n - male(female(n - 1)); }

extern "C" __global__ void mutualRecursion(const int* in, int* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = i % 2 ? male(in[i] % 12) : female(in[i] % 12);
}

__device__ void mergeSort(int* values, int count) {
    if (count < 2) return;
    int merged[8], middle = count / 2, left = 0, right = middle;
    mergeSort(values, middle);
    mergeSort(values + middle, count - middle);
    for (int k = 0; k < count; ++k) {
        bool takeLeft = right == count || (left < middle && values[left] <= values[right]);
        merged[k] = values[takeLeft ? left++ : right++];
    }
    for (int k = 0; k < count; ++k) values[k] = merged[k];
}

struct Range {
    int least, most;
};

// Each level hands the one below pointers to its own variables, and structs both ways.
__device__ Range rangeOf(const int* values, Range part, int* visits) {
    if (part.least == part.most) return *visits = 1, Range{values[part.least], values[part.least]};
    int middle = (part.least + part.most) / 2, below[2];
    Range left = rangeOf(values, {part.least, middle}, &below[0]);
    Range right = rangeOf(values, {middle + 1, part.most}, &below[1]);
    *visits = below[0] + below[1] + 1;
    return {min(left.least, right.least), max(left.most, right.most)};
}

extern "C" __global__ void recursionWithLocals(const int* in, int* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x, own[6], visits;
    for (int k = 0; k < 6; ++k) own[k] = in[i * 6 + k];
    mergeSort(own, 3 + i % 4);
    for (int k = 0; k < 6; ++k) out[i * 6 + k] = own[k];
    Range range = rangeOf(in, {i, i + in[i] % 20}, &visits);
    out[768 + i] = range.least * 1000 + range.most;
    out[896 + i] = visits;
}

__device__ int sumWithBarriers(int* values, int count) {
    __syncthreads();
    if (count == 1) return values[0];
    if (threadIdx.x < count / 2) values[threadIdx.x] += values[threadIdx.x + count / 2];
    return sumWithBarriers(values, count / 2) + count;
}

extern "C" __global__ void recursionWithBarriers(const int* in, int* out) {
    __shared__ int values[64];
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    values[threadIdx.x] = in[i];
    out[i] = sumWithBarriers(values, 64);
}

typedef int (*Operation)(int, int);
__device__ int plus(int a, int b) { return a + b; }
__device__ int minus(int a, int b) { return a - b; }
__device__ int times(int a, int b) { return a * b; }
__device__ Operation operations[] = {plus, minus, times, divisor};
__device__ __noinline__ int applied(Operation operation, int a) { return operation(a, 6); }

struct Shape {
    __device__ virtual float area() const = 0;
};
struct Square : Shape {
    float side;
    __device__ Square(float given) : side(given) {}
    __device__ float area() const override { return side * side; }
};
struct Circle : Shape {
    float radius;
    __device__ Circle(float given) : radius(given) {}
    __device__ float area() const override { return 3.14159f * radius * radius; }
};

template <class Function>
__device__ int twice(Function function, int value) { return function(function(value)); }

extern "C" __global__ void callsThroughPointers(const int* in, int* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = operations[in[i] % 4](in[i + 128], 24);
    out[i + 128] = applied(i % 2 ? minus : times, in[i]);
    Square square(in[i]);
    Circle circle(i);
    const Shape* shapes[] = {&square, &circle};
    out[i + 256] = shapes[in[i] % 2]->area();
    out[i + 384] = twice([=](int value) { return value * 3 + i; }, in[i]);
}

extern "C" __global__ void denseSwitch(const int* in, int* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x, v = in[i];
    switch (v % 12) {
        case 0: v += in[i + 1]; break;
        case 1: v *= 3;
        case 2: v -= 7; break;
        case 3: return;
        case 4: v = fibonacci(5); break;
        case 5: out[i + 128] = 1; break;
        case 6: v >>= 2; break;
        case 7: v = -v; break;
        case 8: v /= i + 1; break;
        case 9: goto done;
        default: v = 0;
    }
    v += 1000;
done:
    out[i] = v;
}
