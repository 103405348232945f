/* Square root, by Newton's method. */
#include <math.h>
#include <stdio.h>

static unsigned long seed = 1;

/* A number from 0 up to 1. */
static double uniform(void) {
    seed = seed * 6364136223846793005UL + 1442695040888963407UL;
    return (double)(seed >> 11) / 9007199254740992.0;
}

__attribute__((noinline)) double kernel(double a) {
    double x = a, previous;
    do {
        previous = x;
        x = 0.5 * (x + a / x);
    } while (fabs(x - previous) > 1e-12 * x);
    return x;
}

static volatile int size = 100;

int main(void) {
    double total = 0;
    for (int i = 0; i < size; i++)
        total += kernel(1 + 1e6 * uniform());
    printf("%.17g\n", total);
    return 0;
}
