// Mistakes with textures, surfaces and CUDA arrays, each with the cure that its finding advises, and
// correct programs that look like them.
#include "scenario.h"

const int W = 8, H = 4;
const cudaMemcpyKind UP = cudaMemcpyHostToDevice;
const cudaChannelFormatDesc FLOATS = cudaCreateChannelDesc<float>();

cudaArray_t newArray(int rowsFilled = H) {
    cudaArray_t array;
    cudaMallocArray(&array, &FLOATS, W, H, cudaArraySurfaceLoadStore);
    float cells[W * H];
    for (int i = 0; i < W * H; ++i) cells[i] = i;
    cudaMemcpy2DToArray(array, 0, 0, cells, W * sizeof(float), W * sizeof(float), rowsFilled, UP);
    return array;
}

cudaResourceDesc resourceOf(cudaArray_t array) {
    cudaResourceDesc resource = {cudaResourceTypeArray};
    resource.res.array.array = array;
    return resource;
}

template <class T>
cudaResourceDesc resourceOf(T* cells, int count = N) {
    cudaResourceDesc resource = {cudaResourceTypeLinear};
    resource.res.linear = {cells, cudaCreateChannelDesc<T>(), count * sizeof(T)};
    return resource;
}

cudaTextureObject_t textureOf(const cudaResourceDesc& resource, bool isLinear = false) {
    cudaTextureDesc sampling = {};
    sampling.filterMode = isLinear ? cudaFilterModeLinear : cudaFilterModePoint;
    cudaTextureObject_t texture;
    cudaCreateTextureObject(&texture, &resource, &sampling, nullptr);
    return texture;
}

cudaSurfaceObject_t surfaceOf(cudaArray_t array) {
    const cudaResourceDesc resource = resourceOf(array);
    cudaSurfaceObject_t surface;
    cudaCreateSurfaceObject(&surface, &resource);
    return surface;
}

#define CELL out[threadIdx.y * W + threadIdx.x]
#define MIDDLE threadIdx.x + 0.5f, threadIdx.y + 0.5f

template <class... Arguments>
void run(void (*kernel)(float*, Arguments...), Arguments... arguments) {
    float* out = blank<float>(W * H);
    kernel<<<1, dim3(W, H)>>>(out, arguments...);
    show(out, W * H);
}

__global__ void readAll(float* out, cudaTextureObject_t image) {
    CELL = tex2D<float>(image, MIDDLE);  // error: uninitialized-read
}
SCENARIO(lastRowIsNeverCopied) {
    run(readAll, textureOf(resourceOf(newArray(mended ? H : H - 1))));
}

__global__ void readDestroyed(float* out, cudaTextureObject_t image) {
    CELL = tex2D<float>(image, MIDDLE);  // error: bad-texture
}
SCENARIO(objectIsDestroyed) {
    const cudaTextureObject_t image = textureOf(resourceOf(newArray()));
    if (!mended) cudaDestroyTextureObject(image);
    run(readDestroyed, image);
}

__global__ void readFreed(float* out, cudaTextureObject_t image) {
    CELL = tex2D<float>(image, MIDDLE);  // error: bad-texture
}
SCENARIO(arrayIsFreed) {
    cudaArray_t array = newArray();
    const cudaTextureObject_t image = textureOf(resourceOf(array));
    if (!mended) cudaFreeArray(array);
    run(readFreed, image);
}

__global__ void readNothing(float* out, cudaTextureObject_t image) {
    CELL = tex2D<float>(image, MIDDLE);  // error: bad-texture
}
SCENARIO(objectIsNeverCreated) {
    run(readNothing, mended ? textureOf(resourceOf(newArray())) : 0);
}

__global__ void readLine(float* out, cudaTextureObject_t line, bool fetches) {
    if (!fetches) CELL = tex1D<float>(line, threadIdx.x);  // error: bad-texture
    if (fetches) CELL = tex1Dfetch<float>(line, threadIdx.x);
}
SCENARIO(wrongCallForPlainMemory) {
    run(readLine, textureOf(resourceOf(counting<float>())), mended);
}

__global__ void readBytes(float* out, cudaTextureObject_t line, bool asBytes) {
    if (!asBytes) CELL = tex1Dfetch<float>(line, threadIdx.x);  // error: bad-texture
    if (asBytes) CELL = tex1Dfetch<unsigned char>(line, threadIdx.x);
}
SCENARIO(bytesAreReadAsFloats) {
    run(readBytes, textureOf(resourceOf(counting<unsigned char>())), mended);
}

__global__ void writeColumns(cudaSurfaceObject_t surface, int bytes) {
    surf2Dwrite(1.0f, surface, threadIdx.x * bytes, threadIdx.y);  // error: bad-texture
}
__global__ void readBack(float* out, cudaSurfaceObject_t surface) {
    CELL = surf2Dread<float>(surface, threadIdx.x * sizeof(float), threadIdx.y);
}
SCENARIO(surfaceColumnIsNotInBytes) {
    const cudaSurfaceObject_t surface = surfaceOf(newArray());
    writeColumns<<<1, dim3(W, H)>>>(surface, mended ? sizeof(float) : 1);
    run(readBack, surface);
}

__global__ void writeRows(cudaSurfaceObject_t surface, int rows) {
    if (threadIdx.y < rows) surf2Dwrite(1.0f, surface, threadIdx.x * 4, threadIdx.y);  // error: bad-texture
}
SCENARIO(surfaceHasNoGuard) {
    const cudaSurfaceObject_t surface = surfaceOf(newArray());
    writeRows<<<1, dim3(W, 8)>>>(surface, mended ? H : 8);
    run(readBack, surface);
}

__global__ void shift(cudaTextureObject_t in, float* out) {
    out[threadIdx.x] = tex1Dfetch<float>(in, threadIdx.x + 1);  // error: global-race
}
SCENARIO(kernelWritesItsOwnTexture) {
    float *in = counting<float>(64), *out = mended ? blank<float>(64) : in;
    shift<<<1, 64>>>(textureOf(resourceOf(in, 64)), out);
    show(out, 64);
}

SCENARIO(startIsMisaligned) {
    const cudaResourceDesc resource = resourceOf(counting() + (mended ? 128 : 100), 100);
    const cudaTextureDesc sampling = {};
    cudaTextureObject_t texture;
    cudaCreateTextureObject(&texture, &resource, &sampling, nullptr);  // error: bad-texture
}

SCENARIO(integersAreFiltered) {
    cudaArray_t array;
    const cudaChannelFormatDesc bytes = cudaCreateChannelDesc<unsigned char>();
    cudaMallocArray(&array, &bytes, W, H);
    const cudaResourceDesc resource = resourceOf(array);
    cudaTextureDesc sampling = {};
    sampling.filterMode = cudaFilterModeLinear;
    if (mended) sampling.readMode = cudaReadModeNormalizedFloat;
    cudaTextureObject_t texture;
    cudaCreateTextureObject(&texture, &resource, &sampling, nullptr);  // error: bad-texture
}

SCENARIO(sizeIsGivenInTexels) {
    cudaResourceDesc resource = resourceOf(zeros<float>());
    if (!mended) resource.res.linear.sizeInBytes = N;
    const cudaTextureDesc sampling = {};
    cudaTextureObject_t texture;
    cudaCreateTextureObject(&texture, &resource, &sampling, nullptr);  // warning: bad-texture
}

SCENARIO(boxIsGivenInBytes) {
    float cells[W * H] = {};
    cudaMemcpy3DParms box = {};
    box.srcPtr = make_cudaPitchedPtr(cells, W * sizeof(float), W, H);
    box.dstArray = newArray();
    box.extent = make_cudaExtent(mended ? W : W * sizeof(float), H, 1);
    box.kind = UP;
    cudaMemcpy3D(&box);  // error: bad-copy
}

// A filter gives no weight to the unwritten row, and one of the objects is never used.
struct Layers {
    cudaTextureObject_t used, stale;
};
__constant__ Layers layers;
__global__ void readFromVariable(float* out) {
    CELL = tex2D<float>(layers.used, threadIdx.x + 0.75f, H - 1.5f);
}
SCENARIO(objectsInAVariable) {
    const Layers given{textureOf(resourceOf(newArray(H - 1)), true), textureOf(resourceOf(newArray()))};
    cudaDestroyTextureObject(given.stale);
    cudaMemcpyToSymbol(layers, &given, sizeof given);
    run(readFromVariable);
}

SCENARIO(plainCopyIntoAnArray) {
    float cells[W * H] = {};
    cudaArray_t array = newArray();
    if (!mended) cudaMemcpy(array, cells, sizeof cells, UP);  // error: bad-copy
    if (mended) cudaMemcpy2DToArray(array, 0, 0, cells, 4 * W, 4 * W, H, UP);
}
