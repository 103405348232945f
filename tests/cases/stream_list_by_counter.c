/* The place of an element in a list may follow from the counter too. */
#include <stdio.h>

enum { N = 600 };
static double a[N], out[N];
static volatile int size = N;

__attribute__((noinline)) static int squeeze(int n) {
    int removed = 0;
    for (int i = 0; i < n; i++) {
        double s = a[i];
        for (int j = 0; j < 40; j++) s = s * 0.99 + 1 / (j + 1 + s * s);
        if (s > 4) out[i - removed] = s;
        else removed++;
    }
    return removed;
}

int main(void) {
    for (int i = 0; i < N; i++) a[i] = i * 7 % 13;
    int removed = squeeze(size);
    double sum = 0;
    for (int i = 0; i < N; i++) sum += out[i] * (i % 17);
    printf("%d %.17g\n", removed, sum);
}
