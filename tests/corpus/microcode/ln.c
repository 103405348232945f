/* Natural logarithm, by the series in (x - 1) / (x + 1). */
#include <stdio.h>

static unsigned long seed = 1;

/* A number from 0 up to 1. */
static double uniform(void) {
    seed = seed * 6364136223846793005UL + 1442695040888963407UL;
    return (double)(seed >> 11) / 9007199254740992.0;
}

__attribute__((noinline)) double kernel(double x) {
    double z = (x - 1) / (x + 1), power = z, sum = 0;
    for (int k = 1; power > 1e-15 || power < -1e-15; k += 2) {
        sum += power / k;
        power *= z * z;
    }
    return 2 * sum;
}

static volatile int size = 100;

int main(void) {
    double total = 0;
    for (int i = 0; i < size; i++)
        total += kernel(0.1 + 20 * uniform());
    printf("%.17g\n", total);
    return 0;
}
