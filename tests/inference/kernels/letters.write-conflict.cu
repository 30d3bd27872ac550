__global__ void countLetters(const char* text, unsigned length, unsigned* counts) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < length && text[i] >= 'a' && text[i] <= 'z') ++counts[(text[i] - 'a') / 2];
}
