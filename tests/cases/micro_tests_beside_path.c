/* Hoisting leaves a copy in a word whose other tests read the old value. A path
   through that word must not then take those tests out of it. */
#include <stdio.h>

static int to_int(double x) { return x > -1e9 && x < 1e9 ? (int)x : 0; }

__attribute__((noinline)) static double step(double s, long j) { return j % 3 ? 2 - s : s - 3; }

__attribute__((noinline)) long kernel(unsigned n, long m) {
    double s = 1;
    long steps = 0;
    for (unsigned i = 0; i != n; i++) {
        int whole = to_int(s);
        if (((int)i < whole ? (int)i : whole) < 1)
            for (long j = 0; j < m; j++, steps++)
                s = step(s, j + i);
    }
    return steps;
}

int main(void) {
    for (volatile long m = 0; m < 6; m++)
        printf("%ld\n", kernel(9 + m, m));
    return 0;
}
