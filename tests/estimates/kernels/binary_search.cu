// --sizes 262144,4194304,33554432 --blocks 32,64,128,256,1024
__global__ void search(const int* sorted, int* place, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    int wanted = i * 2654435761u % n, low = 0, high = n - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (sorted[middle] < wanted) low = middle + 1;
        else high = middle;
    }
    place[i] = low;
}
