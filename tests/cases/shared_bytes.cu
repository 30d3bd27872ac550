// Neighbouring bytes of one word are different cells.
// launch: size=32 block=32 shared=32
__global__ void reverse(int* A) {
    extern __shared__ int words[];
    char* bytes = (char*)words;
    bytes[threadIdx.x] = A[threadIdx.x];
    __syncthreads();
    A[threadIdx.x] = bytes[31 - threadIdx.x];
}
