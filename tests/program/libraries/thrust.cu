// Thrust and CUB are headers, whose kernels run on the simulator like any other.
#include <thrust/device_vector.h>
#include <thrust/extrema.h>
#include <thrust/scan.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/transform.h>

#include <cstdio>

struct Scramble {
    __device__ int operator()(int value) const { return value * 7919 % 1009; }
};

// With an argument, the output is too short or empty.
int main(int count, char** arguments) {
    if (count > 1) {
        thrust::device_vector<int> in(100), out(atoi(arguments[1]));
        thrust::transform(in.begin(), in.end(), out.begin(), Scramble());
        return 0;
    }
    thrust::device_vector<int> cells(20000), sums(20000);
    thrust::sequence(cells.begin(), cells.end());
    thrust::transform(cells.begin(), cells.end(), cells.begin(), Scramble());
    printf("sum %d\n", thrust::reduce(cells.begin(), cells.end()));
    thrust::inclusive_scan(cells.begin(), cells.end(), sums.begin());
    printf("scan %d %d\n", int(sums[12345]), int(sums.back()));
    printf("most %d\n", int(*thrust::max_element(cells.begin(), cells.end())));
    thrust::sort(cells.begin(), cells.end());
    printf("sorted %d %d %d\n", int(cells[0]), int(cells[10000]), int(cells.back()));
}
