// The counter never moves.
// launch: size=1 block=32
__global__ void chatter(int n) {
    int k = 0;
    while (k < n) printf("%d\n", k);  // error: step-limit
}
