// block 24; cells 24
__global__ void label(int* cells, int length) {
    cells[threadIdx.x / 8 * length + threadIdx.x % 8] = threadIdx.x;
}

void launch(int* cells) { label<<<1, 24>>>(cells, 8); }
